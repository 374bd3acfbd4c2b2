class Catalogue:
    def __init__(self):
        self.codes = []

    def add(self, code):
        self.codes.append(code)
        self.codes.sort()

    def where(self, code):
        low, high = 0, len(self.codes) - 1
        while low <= high:
            mid = (low + high) // 2
            if self.codes[mid] == code:
                return mid
            if self.codes[mid] < code:
                low = mid + 1
            else:
                high = mid - 1
