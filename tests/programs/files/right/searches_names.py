def find(names, wanted):
    for place, name in enumerate(names):
        if name.lower() == wanted.lower():
            return place
    return -1
