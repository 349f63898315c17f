#pragma once

#include "core/rd-history.h"

G_BEGIN_DECLS

/* A tile as one frame shows it. */
typedef struct
{
  guint exponent;
  double row;
  double column;
  double scale;
} RdSprite;

/* A frame's tiles, from back to front: at most a full board, and the tile that comes or goes. */
typedef struct
{
  guint n_sprites;
  RdSprite sprites[RD_MAX_CELLS + 1];
} RdScene;

typedef enum
{
  RD_MOTION_STILL,
  RD_MOTION_FORWARD,
  RD_MOTION_BACKWARD,
  RD_MOTION_NUDGE,
} RdMotionKind;

/* How tiles come to rest on a board. A frame depends on this and the time alone, so replacing a motion
 * can leave nothing of the old one behind. */
typedef struct
{
  RdMotionKind kind;
  RdBoard board;
  RdStep step; /* a nudge has only its direction */
} RdMotion;

/* How many tiles @step brings to each cell: more than one is a merge. */
void rd_step_count_arrivals (const RdStep *step, guint8 arrivals[RD_MAX_CELLS]);

/* In milliseconds, at normal speed. */
double rd_motion_get_duration (const RdMotion *self);
/* From the duration on, the scene is the board at rest. */
void rd_motion_get_scene (const RdMotion *self, double time, RdScene *scene);

G_END_DECLS
