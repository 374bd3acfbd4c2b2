numbers = [1, 2, 3]
key = input("Search for: ")
for number in numbers:
    if number == key:
        print("Found")
        break
else:
    print("Not found")
