#include "coach/rd-advice.h"

/* Large tables hold single-precision values, in which equal moves can differ by this share. */
#define TIE 1e-6

double
rd_advice_get_lost_share (const RdAdvice *advice, RdDirection direction)
{
  double share = (advice->values[advice->best] - advice->values[direction]) / MAX (advice->stake, 1);

  return share < TIE ? 0 : share;
}

const char *
rd_method_get_nick (RdMethod method)
{
  static const char *const nicks[] = {
    [RD_METHOD_NETWORK] = "network",
    [RD_METHOD_EXACT] = "exact",
    [RD_METHOD_GENERAL] = "general",
  };

  g_return_val_if_fail (method < G_N_ELEMENTS (nicks), NULL);

  return nicks[method];
}
