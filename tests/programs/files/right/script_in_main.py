def main():
    data = [2, 3, 5, 7, 11, 13]
    wanted = 7
    low = 0
    high = 5
    tries = 0
    while low <= high:
        tries += 1
        mid = (low + high) // 2
        value = data[mid]
        print("Looking at index", mid, "of", data[low:high + 1])
        if value == wanted:
            print(f"Found {wanted} at index {mid} after {tries} tries")
            break
        if value < wanted:
            low = mid + 1
        else:
            high = mid - 1
    else:
        print("No such number")
    print("Comparisons:", tries)


if __name__ == "__main__":
    main()
