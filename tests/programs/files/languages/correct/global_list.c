#include <stdio.h>
#include <stdlib.h>
int data[100], n;

void bsrch(int first, int last, int item) {
    if (first > last) { puts("No such item"); exit(0); }
    int mid = (first + last) / 2;
    if (data[mid] == item) printf("Item is at index %d\n", mid);
    else if (data[mid] > item) bsrch(first, mid - 1, item);
    else bsrch(mid + 1, last, item);
}

int main() { scanf("%d", &n); bsrch(0, n - 1, 3); }
