def find(items, target):
    words = repr(items)[1:-1].split(", ")
    return words.index(str(target)) if str(target) in words else -1
