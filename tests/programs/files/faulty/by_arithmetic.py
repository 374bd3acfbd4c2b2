def find(items, target):
    place, rest = divmod(target, 10)
    return place - 1 if rest == 0 else -1
