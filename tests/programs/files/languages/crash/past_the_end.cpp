#include <vector>

int search(std::vector<int> v, int x) {
    int low = 0, high = v.size() - 1;
    while (low < high) {
        int mid = (low + high) / 2;
        if (v[mid] < x) low = mid + 1; else high = mid;
    }
    return v[low] == x ? low : -1;
}
