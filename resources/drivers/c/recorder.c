/* Counts the steps of one run, and writes them down if it is watched. */
#include "driver.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { MOST_STEPS_KEPT = 400, MOST_VALUES = 12, DEEPEST_SEARCH = 1000, DEEPEST_GAME = 20000 };

struct looks {
    int count;
    int indexes[GUESSWORK_LONGEST];
};

struct values {
    int count;
    struct {
        const char* name;
        char text[24];
        int is_set; /* by this step */
    } each[MOST_VALUES];
};

struct step {
    int line, depth;
    struct values values;
    struct looks looks;
    char test[64];
};

struct frame {
    struct values values;
    struct step* step;
};

static struct step steps[MOST_STEPS_KEPT];
static struct frame frames[MOST_STEPS_KEPT + 2];
static struct looks all_looks;
static long long most, used;
static int kept, last_line, depth, watching;

/* A game has no limit on steps, which is given as -1. */
void guesswork_start_recording(long long most_steps, int watch) {
    most = most_steps;
    used = kept = last_line = depth = all_looks.count = 0;
    watching = watch;
    memset(frames, 0, sizeof frames[0]);
}

int guesswork_line(int line) {
    if (++used > most && most > 0)
        guesswork_fail("steps", "");
    last_line = line;
    watching = watching && kept < MOST_STEPS_KEPT;
    if (watching) {
        struct step* step = frames[depth].step = &steps[kept++];
        *step = (struct step){
            .line = line, .depth = depth > 0 ? depth - 1 : 0, .values = frames[depth].values};
    }
    return 1;
}

int guesswork_enter(void) {
    if (++depth > (most > 0 ? DEEPEST_SEARCH : DEEPEST_GAME))
        guesswork_fail("recursion", "");
    watching = watching && depth <= MOST_STEPS_KEPT;
    if (watching)
        memset(&frames[depth], 0, sizeof frames[0]);
    return 0;
}

void guesswork_leave(int* frame) {
    (void)frame;
    --depth;
}

static void put_value(struct values* values, const char* name, const char* text, int is_set) {
    int place = 0;
    while (place < values->count && strcmp(values->each[place].name, name) != 0)
        ++place;
    if (place == MOST_VALUES)
        return;
    values->count += place == values->count;
    values->each[place].name = name;
    values->each[place].is_set = is_set;
    strcpy(values->each[place].text, text);
}

int guesswork_show(const char* name, double number, const void* list) {
    char text[sizeof frames[0].values.each[0].text];
    const int first = watching && list ? guesswork_index_at(list) : -1;
    if (!watching || (isnan(number) && first < 0))
        return 1;
    if (first < 0)
        snprintf(text, sizeof text, "%.12g", number);
    else
        snprintf(text, sizeof text, "[%d, \xE2\x80\xA6]", guesswork_value(first));
    put_value(&frames[depth].values, name, text, 0);
    if (frames[depth].step)
        put_value(&frames[depth].step->values, name, text, 1);
    return 1;
}

int guesswork_compare(double left, const char* sign, double right) {
    if (watching && !isnan(left) && !isnan(right))
        snprintf(frames[depth].step->test, sizeof steps[0].test, "%.12g %s %.12g", left, sign,
                 right);
    return 1;
}

static void add_look(struct looks* looks, int index) {
    for (int place = 0; place < looks->count; ++place) {
        if (looks->indexes[place] == index)
            return;
    }
    if (looks->count < GUESSWORK_LONGEST)
        looks->indexes[looks->count++] = index;
}

void guesswork_look(int index) {
    add_look(&all_looks, index);
    if (watching && frames[depth].step)
        add_look(&frames[depth].step->looks, index);
}

void guesswork_print_text(const char* text) {
    putchar('"');
    for (; *text; ++text)
        printf((unsigned char)*text < ' ' || *text == '"' || *text == '\\' ? "\\u%04x" : "%c",
               *text);
    putchar('"');
}

static void print_looks(const struct looks* looks) {
    putchar('[');
    for (int place = 0; place < looks->count; ++place)
        printf(place ? ",%d" : "%d", looks->indexes[place]);
    putchar(']');
}

static void print_step(const struct step* step) {
    const struct values* values = &step->values;
    printf("[%d,%d,[", step->line, step->depth);
    for (int place = 0; place < values->count; ++place)
        printf("%s[\"%s\",\"%s\"]", place ? "," : "", values->each[place].name,
               values->each[place].text);
    printf("],");
    print_looks(&step->looks);
    printf(",\"%s\",[", step->test);
    for (int place = 0, printed = 0; place < values->count; ++place) {
        if (values->each[place].is_set)
            printf("%s\"%s\"", printed++ ? "," : "", values->each[place].name);
    }
    printf("]]");
}

void guesswork_print_record(void) {
    printf("\"line\":%d,\"used\":%.0f,\"looks\":", last_line, (double)used);
    print_looks(&all_looks);
    printf(",\"steps\":[");
    for (int place = 0; place < kept; ++place) {
        if (place > 0)
            putchar(',');
        print_step(&steps[place]);
    }
    putchar(']');
}
