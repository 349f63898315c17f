#pragma once

#include "coach/rd-shape.h"

G_BEGIN_DECLS

/* The trained judge of one shape; the one for 4x4 also knows 3x3. It never changes once loaded, so threads
 * can share it. */
typedef struct _RdNetwork RdNetwork;

RdNetwork *rd_network_load (const char *path, RdShape shape, GError **error);
void rd_network_free (RdNetwork *self);

RdShape rd_network_get_shape (const RdNetwork *self);

/* The health of a board that has just slid, from 0 to 1: roughly its chance of lasting the next several
 * hundred moves in good order. @sum is the sum of its tiles. */
float rd_network_judge (const RdNetwork *self, RdBitboard slid, guint sum);
/* The same for the nine cells of a 3x3 board. */
float rd_network_judge_3x3 (const RdNetwork *self, const guint8 *slid);

/* The mean health of the network's own games as they enter @leg. */
double rd_network_get_usual_health (const RdNetwork *self, guint leg);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdNetwork, rd_network_free)

G_END_DECLS
