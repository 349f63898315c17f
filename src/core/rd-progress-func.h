#pragma once

#include <glib.h>

/* Tells how far long work has come, from 0 to 1. */
typedef void (*RdProgressFunc) (double fraction, gpointer user_data);
