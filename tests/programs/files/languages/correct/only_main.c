#include <stdio.h>
#include <conio.h>

void main() {
    int a[] = {3, 8, 15, 21, 40}, key, low = 0, mid;
    int high = sizeof(a) / sizeof(a[0]) - 1;
    clrscr();
    printf("Number to find: ");
    scanf("%d", &key);
    while (low <= high) {
        mid = (low + high) / 2;
        if (a[mid] == key) break;
        if (a[mid] < key) low = mid + 1; else high = mid - 1;
    }
    if (low > high) printf("Not found\n"); else printf("Found at position %d\n", mid + 1);
    getch();
}
