#pragma once

/* Games and boards as text for other programs: all of the formats that needs no library. */

#include "formats/rd-board-code.h"
#include "formats/rd-board-text.h"
#include "formats/rd-verse.h"
