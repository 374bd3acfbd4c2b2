/* Takes the place of those parts of the standard library that wait, or that draw on the clock. */
#include "driver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static unsigned long long chance;

/* For a program that has no search, and for one that is not C++. The linker takes the first. */
void guesswork_call(int number) {
    (void)number;
}
void guesswork_follow_stdin(void) {}

void guesswork_seed(unsigned seed) {
    chance = seed;
}

/* Steele, Lea and Flood's SplitMix64. */
int rand(void) {
    unsigned long long bits = chance += 0x9E3779B97F4A7C15ULL;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL;
    return (int)(bits >> 33) & RAND_MAX;
}

void srand(unsigned seed) {
    (void)seed;
}

/* Learners use it to pause and to clear the screen. */
int system(const char* command) {
    (void)command;
    return 0;
}

#ifndef _WIN32
#include <stdio_ext.h>
#include <time.h>
#include <unistd.h>

unsigned sleep(unsigned seconds) {
    (void)seconds;
    return 0;
}

int usleep(useconds_t microseconds) {
    (void)microseconds;
    return 0;
}

int nanosleep(const struct timespec* wanted, struct timespec* left) {
    (void)wanted;
    (void)left;
    return 0;
}
#endif

/* What fflush(stdin) does on Windows. */
int guesswork_discard(void* input) {
#ifdef _WIN32
    return fflush(input);
#else
    __fpurge(input);
    return 0;
#endif
}

/* As getch(), which needs no Enter. */
int guesswork_key(void) {
    guesswork_discard(stdin);
    const int key = getchar();
    guesswork_discard(stdin);
    return key;
}

void guesswork_announce(int number) {
    printf("%d\n", number);
    fflush(stdout);
}

/* What LeetCode gives to guessNumber(). */
int guesswork_guess(int number) {
    char answer[16] = "";
    guesswork_announce(number);
    if (scanf("%15s", answer) != 1)
        exit(0);
    return strcmp(answer, "lower") == 0 ? -1 : strcmp(answer, "higher") == 0;
}
