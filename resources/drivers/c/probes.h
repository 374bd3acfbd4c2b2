/* What is written into a student's program calls these. It includes nothing, so that the program
 * may use any name of the standard library for its own. */
#ifndef GUESSWORK_PROBES_H
#define GUESSWORK_PROBES_H

#ifdef __cplusplus
extern "C" {
#endif

/* The case. A search that does not take them names these in place of its own. */
extern void* guesswork_items;
extern int guesswork_length;
extern int guesswork_target;

void guesswork_call(int number);
void guesswork_lay_out(int item_size, int is_fraction);
void guesswork_return_number(double number);
void guesswork_return_truth(int truth);
void guesswork_return_item(const void* item);
void guesswork_return_text(const char* text);
__attribute__((noreturn)) void guesswork_fail(const char* finding, const char* detail);

int guesswork_line(int line);
int guesswork_enter(void);
void guesswork_leave(int* frame);
/* A value is a number, or else NaN; and it may be a list, or else null. */
int guesswork_show(const char* name, double number, const void* list);
int guesswork_compare(double left, const char* sign, double right);

int guesswork_discard(void* input);
int guesswork_key(void);
int guesswork_guess(int number);
void guesswork_announce(int number);

#ifdef __cplusplus
}

template <class T>
auto guesswork_number_of(const T& value, int) -> decltype(value * 1.0, double(value)) {
    return __is_same(T, char) ? __builtin_nan("") : double(value);
}
template <class T>
double guesswork_number_of(const T&, ...) {
    return __builtin_nan("");
}
template <class T>
auto guesswork_list_of(const T& list, int) -> decltype((const void*)list.data()) {
    return list.data();
}
inline const void* guesswork_list_of(const int* list, int) {
    return list;
}
template <class T>
const void* guesswork_list_of(const T&, ...) {
    return 0;
}

/* An object to call a method of. One that needs arguments is left as zeros. */
template <class T, class = decltype(T())>
T& guesswork_object(int) {
    return *new T();
}
template <class T>
T& guesswork_object(...) {
    return *(T*)__builtin_calloc(1, sizeof(T));
}

#define GUESSWORK_NUMBER(x) guesswork_number_of((x), 0)
#define GUESSWORK_LIST(x) guesswork_list_of((x), 0)
#else
#define GUESSWORK_NUMBER(x)                                                                        \
    _Generic((x), _Bool                                                                            \
             : (x), short                                                                          \
             : (x), signed                                                                         \
             : (x), unsigned                                                                       \
             : (x), long                                                                           \
             : (x), unsigned long                                                                  \
             : (x), long long                                                                      \
             : (x), float                                                                          \
             : (x), double                                                                         \
             : (x), default                                                                        \
             : __builtin_nan(""))
#define GUESSWORK_LIST(x) _Generic((x), signed* : (x), const signed* : (x), default : (void*)0)
#endif

#define GUESSWORK_LAY_OUT(type) guesswork_lay_out(sizeof(type), (type)0.5 != 0)
#define GUESSWORK_ENTER                                                                            \
    __attribute__((cleanup(guesswork_leave))) signed guesswork_frame = guesswork_enter()
#define guesswork_set(name, x) guesswork_show(name, GUESSWORK_NUMBER(x), GUESSWORK_LIST(x))
#define guesswork_test(left, sign, right)                                                          \
    guesswork_compare(GUESSWORK_NUMBER(left), sign, GUESSWORK_NUMBER(right))

#endif
