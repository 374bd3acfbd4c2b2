#include <stdio.h>
#define SIZE 5

int contains(const int a[], int key) {
    int low = 0, high = SIZE - 1, found = 0;
    while (low <= high && !found) {
        int mid = (low + high) / 2;
        if (a[mid] == key) found = 1;
        else if (a[mid] < key) low = mid + 1;
        else high = mid - 1;
    }
    return found;
}

int main() { int a[SIZE] = {1, 2, 3, 4, 5}; printf("%d", contains(a, 2)); }
