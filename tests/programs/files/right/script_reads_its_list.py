n = int(input("How many? "))
numbers = []
for i in range(n):
    numbers.append(int(input("Next: ")))
numbers.sort()
print("Sorted:", numbers)
key = int(input("Search for: "))
first, last, found = 0, n - 1, False
while first <= last and not found:
    middle = (first + last) // 2
    if numbers[middle] == key:
        found = True
    elif numbers[middle] < key:
        first = middle + 1
    else:
        last = middle - 1
if found:
    print(key, "is present at position", middle + 1)
else:
    print(key, "isn't in the list")
input("Press Enter to quit")
