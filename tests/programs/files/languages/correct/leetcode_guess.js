var guessNumber = function(n) {
    let l = 1, r = n;
    while (l <= r) {
        const m = (l + r) >> 1;
        const x = guess(m);
        if (x === 0)
            return m;
        if (x < 0)
            r = m - 1;
        else
            l = m + 1;
    }
};
