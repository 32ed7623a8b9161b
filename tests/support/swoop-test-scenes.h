/* Scenes for tests, from text. */
#pragma once

#include "model/scene/swoop-scene.h"

/* Parses a project's members, written with ' for ", such as "'paths': [{'name': 'p'}]". It must be valid and
 * free of unknown fields. */
SwoopScene *swoop_test_scene (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* The same for the whole text of a project file. */
SwoopScene *swoop_test_scene_parse (const char *text);

/* The scene as it would be saved. */
char *swoop_test_scene_text (const SwoopScene *scene);

#define swoop_assert_near(point, expected_x, expected_y, tolerance) \
  G_STMT_START \
  { \
    SwoopVec near_point = (point); \
    g_assert_cmpfloat_with_epsilon (near_point.x, (expected_x), (tolerance)); \
    g_assert_cmpfloat_with_epsilon (near_point.y, (expected_y), (tolerance)); \
  } \
  G_STMT_END
