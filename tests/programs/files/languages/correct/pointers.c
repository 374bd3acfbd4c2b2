#include <stddef.h>

int *locate(int *list, size_t count, int wanted) {
    int *low = list, *high = list + count;
    while (low < high) {
        int *middle = low + (high - low) / 2;
        if (*middle == wanted) return middle;
        if (*middle < wanted) low = middle + 1; else high = middle;
    }
    return NULL;
}
