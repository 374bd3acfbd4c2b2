/* Serves for the headers that only compilers on Windows have. */
#define getch guesswork_key
#define getche guesswork_key
#define _getch guesswork_key
#define _getche guesswork_key
#define clrscr() ((void)0)
#define Sleep(milliseconds) ((void)0)
#define SetConsoleCP(page) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
