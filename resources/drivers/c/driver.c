/* Serves the requests that app/programs/languages/README.md describes. It starts before main(),
 * and each run is a copy of the process as it then was. Windows cannot copy one: there all searches
 * share the process, and a program that plays is left to run by itself. */
#define _GNU_SOURCE
#include "driver.h"

#include <math.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifndef _WIN32
#include <sys/wait.h>
#endif

enum { REPORTED = 77, LONGEST_LINE = 4096 };

static FILE* requests;
static int is_playing;
static char result[64];
static char* result_text;
#ifdef _WIN32
static jmp_buf next_request;
#endif

void guesswork_fail(const char* finding, const char* detail) {
    printf("\x1e{%s", is_playing ? "\"ended\":true," : "");
    if (finding) {
        printf("\"finding\":\"%s\",\"detail\":", finding);
        guesswork_print_text(detail);
        putchar(',');
    } else if (result_text) {
        printf("\"result\":");
        guesswork_print_text(result_text);
        putchar(',');
    } else {
        fputs(result, stdout);
    }
    guesswork_print_record();
    puts("}");
    fflush(stdout);
#ifdef _WIN32
    longjmp(next_request, 1);
#else
    _exit(REPORTED);
#endif
}

static void finish(void) {
    guesswork_fail(NULL, "");
}

void guesswork_return_number(double number) {
    /* An unsigned type holds -1 as its largest value. */
    if (isfinite(number))
        snprintf(result, sizeof result, "\"result\":%.12g,", number >= 4294967295.0 ? -1 : number);
    else
        strcpy(result, "\"other\":\"{\\u2026}\",");
}

void guesswork_return_truth(int truth) {
    strcpy(result, truth ? "\"result\":true," : "\"result\":false,");
}

void guesswork_return_item(const void* item) {
    guesswork_return_number(!item || guesswork_index_at(item) >= 0 ? guesswork_index_at(item)
                                                                   : NAN);
}

void guesswork_return_text(const char* text) {
    result_text = text ? strdup(text) : NULL;
}

static void on_signal(int number) {
    guesswork_fail("error", number == SIGFPE    ? "SIGFPE: division by zero"
                            : number == SIGABRT ? "SIGABRT: aborted"
                                                : "SIGSEGV: segmentation fault");
}

static void catch_signals(void) {
    const int numbers[] = {SIGSEGV, SIGFPE, SIGILL, SIGABRT};
    for (size_t place = 0; place < sizeof numbers / sizeof *numbers; ++place)
        signal(numbers[place], on_signal);
}

static void search(const int* request) {
    result[0] = 0;
    result_text = NULL;
    catch_signals();
    guesswork_seed((unsigned)request[1]);
    guesswork_start_recording(request[2], request[3]);
    guesswork_target = request[4];
    guesswork_start_case(request + 6, request[5]);
    guesswork_call(request[0]);
    finish();
}

/* False at the end of the input. */
static int read_request(int* numbers, int most) {
    static char line[LONGEST_LINE];
    char* rest = fgets(line, sizeof line, requests) ? strchr(line, ' ') : NULL;
    is_playing = line[0] == 'p';
    for (int place = 0; rest && place < most; ++place)
        numbers[place] = (int)strtol(rest, &rest, 10);
    return rest != NULL;
}

static int request[6 + GUESSWORK_LONGEST];

#ifdef _WIN32
__attribute__((constructor)) static void serve(void) {
    const char* seed = getenv("GUESSWORK_SEED");
    if (seed) {
        guesswork_seed((unsigned)strtoul(seed, NULL, 10));
        setvbuf(stdout, NULL, _IONBF, 0);
        return;
    }
    requests = fdopen(dup(0), "r");
    if (!freopen("NUL", "r", stdin))
        _exit(1);
    setjmp(next_request);
    atexit(finish);
    while (read_request(request, sizeof request / sizeof *request))
        search(request);
    _exit(0);
}
#else
/* Is called whenever the program reads past the last line that was typed. */
static ssize_t ask(void* unused, char* bytes, size_t most) {
    static char reply[LONGEST_LINE];
    static int questions;
    (void)unused;
    if (!is_playing)
        guesswork_fail("asks-for-input", "");
    guesswork_look(questions++);
    puts("\x1e{\"asks\":true}");
    fflush(stdout);
    if (!fgets(reply, sizeof reply, requests) || strncmp(reply, "type ", 5) != 0)
        finish();
    const size_t size = strnlen(reply + 5, most);
    memcpy(bytes, reply + 5, size);
    return (ssize_t)size;
}

/* Returns only in a copy that is to play, which then goes on to main(). */
__attribute__((constructor)) static void serve(void) {
    requests = fdopen(dup(0), "r");
    stdin = fopencookie(NULL, "r", (cookie_io_functions_t){.read = ask});
    stderr = stdout;
    guesswork_follow_stdin();
    fflush(stdout);
    while (read_request(request, sizeof request / sizeof *request)) {
        int status = 0;
        if (fork() == 0) {
            atexit(finish);
            if (!is_playing)
                search(request);
            catch_signals();
            guesswork_seed((unsigned)request[0]);
            guesswork_start_recording(-1, request[1]);
            return;
        }
        wait(&status);
        if (!WIFEXITED(status) || WEXITSTATUS(status) != REPORTED)
            _exit(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
    }
    _exit(0);
}
#endif
