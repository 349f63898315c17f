#include "coach/rd-advice.h"

/* Large tables hold single-precision values, in which equal moves can differ by nearly this many points. */
#define TIE 0.01

double
rd_advice_get_lost_share (const RdAdvice *advice, RdDirection direction)
{
  double loss = advice->values[advice->best] - advice->values[direction];

  return loss < TIE ? 0 : loss / MAX (advice->stake, 1);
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
