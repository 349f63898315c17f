#pragma once

#include "formats/rd-foreign.h"

G_BEGIN_DECLS

typedef enum
{
  RD_ANDROID_SLIDE,
  RD_ANDROID_PLACE,
  RD_ANDROID_LOAD,
  RD_ANDROID_PAUSE,
} RdAndroidStepKind;

typedef struct
{
  guint8 kind;
  guint8 direction;
  guint8 n_moved;    /* how many of the next tiles in RdAndroidSteps.moved are this slide's */
  guint8 lacks_tile; /* another slide follows this one at once */
  RdPlacement tile;  /* what is placed; for a slide that lacks its tile, an exponent of 0 until it is found */
  guint32 seconds;
} RdAndroidStep;

/* A game as 2048 Open Fun Game records it. */
typedef struct
{
  GArray *steps;  /* RdAndroidStep */
  GArray *loaded; /* RdBoard, one for each RD_ANDROID_LOAD */
  GArray *moved;  /* RdPlacement: the tiles that slides say they moved, as they stood before */
  RdBoard final_board;
} RdAndroidSteps;

/* The app drops the new tile before a move that follows an undo. This finds the tiles that fit all later
 * steps and the final board, and leaves the steps alone if none do. */
void rd_android_steps_find_missing_tiles (RdAndroidSteps *self);

G_END_DECLS
