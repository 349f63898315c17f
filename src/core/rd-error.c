#include "core/rd-error.h"

GQuark
rd_error_quark (void)
{
  return g_quark_from_static_string ("rd-error-quark");
}
