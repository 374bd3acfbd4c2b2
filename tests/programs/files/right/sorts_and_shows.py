def bubble(arr, n):
    for i in range(n):
        for j in range(n - 1):
            if arr[j] > arr[j + 1]:
                arr[j], arr[j + 1] = arr[j + 1], arr[j]


def binary(arr, lo, hi, x):
    if lo > hi:
        return -1
    mid = (lo + hi) // 2
    if arr[mid] == x:
        return mid
    return binary(arr, mid + 1, hi, x) if arr[mid] < x else binary(arr, lo, mid - 1, x)


def test_search(arr, x):
    return binary(arr, 0, len(arr) - 1, x) >= -1


def search_and_tell(arr, x):
    print("The answer:", binary(arr, 0, len(arr) - 1, x))
