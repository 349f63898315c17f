#include "core/rd-error.h"

G_DEFINE_QUARK (rd_error, rd_error)
