#include <iostream>
#include <vector>
namespace school {
class Finder {
    std::vector<int> data;

  public:
    explicit Finder(std::vector<int> d) : data(d) {}
    int find(int key) const;
};
int Finder::find(int key) const {
    int lo = 0, hi = static_cast<int>(data.size()) - 1;
    while (lo <= hi) {
        int m = (lo + hi) / 2;
        if (data[m] == key)
            return m;
        if (data[m] < key)
            lo = m + 1;
        else
            hi = m - 1;
    }
    return -1;
}
} // namespace school
int main() { std::cout << school::Finder({1, 2}).find(2); }
