/* Holds the case's list, and sees what the program reads. The compiler calls the functions at the
 * end of this file before each read and write of memory. */
#include "driver.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MARGIN = 2048, MOST_BLOCKS = 2048 };

void* guesswork_items;
int guesswork_length;
int guesswork_target;

static const int* values;
static int count, item_size, holds_fractions;

/* The list itself, and then what may be copies of it or of its parts. */
static struct {
    char* start;
    size_t size;
} blocks[MOST_BLOCKS];
static int block_count;

void guesswork_start_case(const int* list, int length) {
    values = list;
    count = guesswork_length = length;
    block_count = item_size = 0;
}

int guesswork_value(int index) {
    return values[index];
}

void* guesswork_allocate(size_t size) {
    char* start = size < SIZE_MAX / 2 ? calloc(1, size + 2 * MARGIN) : NULL;
    if (!start)
        guesswork_fail("memory", "");
    if (item_size > 0 && size <= (size_t)(2 * count * item_size) && block_count < MOST_BLOCKS) {
        blocks[block_count].start = start + MARGIN;
        blocks[block_count++].size = size;
    }
    return start + MARGIN;
}

void guesswork_release(void* block) {
    for (int place = block_count - 1; place > 0; --place) {
        if (blocks[place].start == block)
            blocks[place] = blocks[--block_count];
    }
    if (block)
        free((char*)block - MARGIN);
}

void guesswork_lay_out(int size, int is_fraction) {
    item_size = size;
    holds_fractions = is_fraction;
    guesswork_items = guesswork_allocate((size_t)(count * size));
    for (int index = 0; index < count; ++index) {
        if (is_fraction && size == sizeof(float))
            ((float*)guesswork_items)[index] = (float)values[index];
        else if (is_fraction)
            ((double*)guesswork_items)[index] = values[index];
        else if (size == sizeof(int32_t))
            ((int32_t*)guesswork_items)[index] = values[index];
        else
            ((int64_t*)guesswork_items)[index] = values[index];
    }
}

/* An item is known by its value, so that it is seen in a copy of the list too. */
static int index_of(const void* item) {
    const double value =
        holds_fractions ? item_size == sizeof(float) ? *(const float*)item : *(const double*)item
        : item_size == sizeof(int32_t) ? *(const int32_t*)item
                                       : (double)*(const int64_t*)item;
    for (int index = 0; index < count; ++index) {
        if (values[index] == value)
            return index;
    }
    return -1;
}

/* The list that the address is in or near, or -1. */
static int list_near(const void* address) {
    for (int place = block_count - 1; place >= 0; --place) {
        const uintptr_t offset = (uintptr_t)address - (uintptr_t)blocks[place].start + MARGIN;
        if (offset < blocks[place].size + 2 * MARGIN)
            return place == 0 || index_of(blocks[place].start) >= 0 ? place : -1;
    }
    return -1;
}

static int is_inside(int list, const void* address) {
    return (uintptr_t)address - (uintptr_t)blocks[list].start < blocks[list].size;
}

int guesswork_index_at(const void* address) {
    const int list = list_near(address);
    return list >= 0 && is_inside(list, address) ? index_of(address) : -1;
}

static void touch(const char* address, int size, int is_read) {
    const int list = size == item_size ? list_near(address) : -1;
    if (list < 0)
        return;
    if (!is_inside(list, address)) {
        char detail[80];
        snprintf(detail, sizeof detail, "OutOfBounds: index %d is outside a list of length %d",
                 (int)((address - blocks[list].start) / size), (int)blocks[list].size / size);
        guesswork_fail("error", detail);
    }
    if (is_read && index_of(address) >= 0)
        guesswork_look(index_of(address));
}

#define WATCH(size)                                                                                \
    void __asan_load##size##_noabort(void* address) {                                              \
        touch(address, size, 1);                                                                   \
    }                                                                                              \
    void __asan_store##size##_noabort(void* address) {                                             \
        touch(address, size, 0);                                                                   \
    }
#define IGNORE(name)                                                                               \
    void __asan_##name(void) {}

WATCH(4)
WATCH(8)
IGNORE(load1_noabort)
IGNORE(load2_noabort)
IGNORE(load16_noabort)
IGNORE(loadN_noabort)
IGNORE(store1_noabort)
IGNORE(store2_noabort)
IGNORE(store16_noabort)
IGNORE(storeN_noabort)
IGNORE(handle_no_return)
IGNORE(before_dynamic_init)
IGNORE(after_dynamic_init)
