#include <iostream>
#include <string>

int main() {
    std::ios::sync_with_stdio(false);
    int low = 1, high = 100;
    std::string said;
    while (true) {
        const int guess = (low + high) / 2;
        std::cout << "Is it " << guess << "? (bigger, smaller, yes) ";
        std::getline(std::cin, said);
        if (said == "yes") break;
        if (said == "bigger") low = guess + 1;
        else if (said == "smaller") high = guess - 1;
    }
    system("pause");
}
