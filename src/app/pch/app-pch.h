/* Compiled once, ahead of every file of the window. */
#include <adwaita.h>
