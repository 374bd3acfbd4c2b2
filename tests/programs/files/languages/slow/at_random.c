#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int low = 1, high = 100;
    char said;
    srand(time(NULL));
    do {
        int guess = low + rand() % (high - low + 1);
        printf("My guess: %d. Too (h)igh, too (l)ow or (c)orrect? ", guess);
        fflush(stdin);
        said = getchar();
        if (said == 'h') high = guess - 1;
        if (said == 'l') low = guess + 1;
    } while (said != 'c');
}
