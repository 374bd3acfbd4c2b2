#include <iostream>
#include <vector>
using namespace std;

template <typename T>
bool holds(vector<T> v, const T& x) {
    if (v.empty()) return false;
    size_t mid = v.size() / 2;
    if (v.at(mid) == x) return true;
    if (x < v[mid]) return holds(vector<T>(v.begin(), v.begin() + mid), x);
    return holds(vector<T>(v.begin() + mid + 1, v.end()), x);
}

int main() { int x; cin >> x; cout << holds({1, 2}, x); }
