#include "tests/fuzz/fuzz-targets.h"

#include "model/art/swoop-backdrop-art.h"
#include "model/art/swoop-sprite-formats.h"
#include "model/base/swoop-limits.h"
#include "model/compiler/swoop-pack.h"
#include "model/compiler/swoop-shrink.h"
#include "model/export/swoop-export-stamp.h"
#include "model/export/swoop-rivals.h"
#include "model/exporters/swoop-exporters.h"
#include "model/import/swoop-import.h"
#include "model/import/swoop-live-table.h"
#include "model/project/swoop-project.h"
#include "tests/fuzz/fuzz-game-folder.h"

#include <glob.h>
#include <math.h>

#define MAX_ITEMS 8 /* of each kind that are played */
#define TOLERANCE (SWOOP_MAX_TOLERANCE / 100)

#define PROJECTS "{.,raid,relations,../../data/examples/levels,../../data/examples/starts}"

/* Whatever is read can be saved, and opens again as the same project. */
static void
check_saving (const SwoopScene *scene)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = swoop_project_serialize (scene), again = NULL;
  g_autoptr (SwoopScene) opened = swoop_project_parse (saved, NULL, &error);

  g_assert_no_error (error);
  again = swoop_project_serialize (opened);
  g_assert_true (g_bytes_equal (saved, again));
}

/* There is a scene or else an error, and every message can be shown. */
static gboolean
check_outcome (const SwoopScene *scene, const GPtrArray *warnings, const GError *error)
{
  g_assert_true ((scene == NULL) == (error != NULL));
  g_assert_true (error == NULL || g_utf8_validate (error->message, -1, NULL));
  for (guint i = 0; i < warnings->len; i++)
    g_assert_true (g_utf8_validate (g_ptr_array_index (warnings, i), -1, NULL));
  if (scene != NULL)
    check_saving (scene);
  return scene != NULL;
}

static gboolean
run_project (const char *name, GBytes *bytes)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwoopScene) scene = swoop_project_parse (bytes, warnings, &error);

  return check_outcome (scene, warnings, error);
}

static gboolean
run_importer (const char *name, GBytes *bytes)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (SwoopScene) scene =
      swoop_import (swoop_importer_find (name), bytes, NULL, NULL, warnings, &error);

  return check_outcome (scene, warnings, error);
}

/* There are positions in order of time, or else an error. */
static gboolean
run_live_table (const char *name, GBytes *bytes)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) points = swoop_read_live_table (bytes, "Hero", 60, warnings, &error);

  g_assert_true (points != NULL ? points->len > 0 : g_utf8_validate (error->message, -1, NULL));
  for (guint i = 0; points != NULL && i < points->len; i++)
    {
      const SwoopTablePoint *point = swoop_table_point (points, i);

      g_assert_true (isfinite (point->time) && isfinite (point->position.x) && isfinite (point->position.y));
      g_assert_true (i == 0 || point->time >= point[-1].time);
    }
  return points != NULL;
}

/* A file that an export would replace, as each format looks at it. */
static gboolean
run_old_export (const char *name, GBytes *bytes)
{
  gboolean known = swoop_is_project (bytes);

  for (const SwoopExporter *const *exporter = swoop_exporters; *exporter != NULL; exporter++)
    {
      swoop_stamp_read ((*exporter)->stamping, bytes, (*exporter)->id, &(SwoopStampOwner){ 0 });
      known |= (*exporter)->recognise != NULL && (*exporter)->recognise (bytes);
    }
  return known;
}

/* Whatever file a map asks for is there, and none is really opened. */
static GBytes *
open_stand_in (const char *path, gpointer data, GError **error)
{
  static const char tileset[] = "<tileset tilewidth='16' tileheight='16'><image source='a.png'/></tileset>";
  static const char template[] =
      "<template><tileset firstgid='1' source='a.tsx'/><object gid='2'/></template>";
  static const char image[] = "<svg xmlns='http://www.w3.org/2000/svg' width='72' height='54'/>";
  static const char map[] =
      "<map orientation='isometric' width='1' height='1' tilewidth='8' tileheight='4'>"
      "<tileset firstgid='1' source='a.tsx'/><layer width='1' height='1'><data>1</data></layer></map>";
  const char *text = g_str_has_suffix (path, ".tsx")   ? tileset
                     : g_str_has_suffix (path, ".tmx") ? map
                     : g_str_has_suffix (path, ".tx")  ? template
                                                       : image;

  return g_bytes_new_static (text, strlen (text));
}

static gboolean
paint_backdrop (const char *file, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SwoopBackdropArt) art = swoop_backdrop_art_new (bytes, file, open_stand_in, NULL, &error);

  g_assert_true (art != NULL || g_utf8_validate (error->message, -1, NULL));
  for (int shrunk = 0; shrunk < 2 && art != NULL; shrunk++)
    {
      cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 48, 48);
      cairo_t *cr = cairo_create (surface);

      cairo_scale (cr, shrunk ? 1.0 / 32 : 1, shrunk ? 1.0 / 32 : 1);
      swoop_tiled_drawing_paint (art->drawing, cr);
      g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
      cairo_destroy (cr);
      cairo_surface_destroy (surface);
    }
  return art != NULL;
}

static gboolean
run_backdrop (const char *name, GBytes *bytes)
{
  return paint_backdrop ("/nowhere/map.tmx", bytes);
}

static gboolean
run_world (const char *name, GBytes *bytes)
{
  run_importer (name, bytes);
  return paint_backdrop ("/nowhere/map.world", bytes);
}

static gboolean
run_ldtk (const char *name, GBytes *bytes)
{
  run_importer (name, bytes);
  return paint_backdrop ("/nowhere/map.ldtk", bytes);
}

/* Every clip has frames, and every frame a picture or an image. */
static gboolean
run_sprite (const char *name, GBytes *bytes)
{
  const SwoopSpriteFormat *const *format = swoop_sprite_formats;
  g_autoptr (GError) error = NULL;
  g_autoptr (SwoopAtlas) atlas = NULL;

  while (!g_str_equal ((*format)->id, name))
    format++;
  swoop_sprite_format_for (bytes, "/sprite");
  atlas = swoop_sprite_format_read (*format, &(SwoopSpriteSource){ bytes, "/sprite", open_stand_in }, &error);
  g_assert_true ((atlas == NULL) == (error != NULL));
  if (atlas == NULL)
    return FALSE;
  g_assert_true (atlas->warning == NULL || g_utf8_validate (atlas->warning, -1, NULL));
  for (guint i = 0; i < atlas->frames->len; i++)
    g_assert_cmpuint (swoop_atlas_frame (atlas, i)->picture, <, atlas->pictures->len + atlas->images->len);
  for (guint i = 0; i < atlas->clips->len; i++)
    {
      const SwoopSheetClip *clip = &g_array_index (atlas->clips, SwoopSheetClip, i);
      guint last = MAX (clip->from, clip->to);

      g_assert_true (g_utf8_validate (clip->name, -1, NULL));
      g_assert_cmpuint (clip->list ? clip->list[last] : last, <, atlas->frames->len);
    }
  return TRUE;
}

static void
read_text (const char *text)
{
  g_assert_cmpuint (text ? strlen (text) : 0, <, G_MAXINT);
}

static void
read_event (const SwoopEvent *event, void *data)
{
  read_text (event->name);
  read_text (event->data);
}

static void
play_actor (const SwoopMotion *motion, int actor)
{
  static const double times[] = { -1, 0, 0.37, 2.5, 1e9, INFINITY, NAN };
  SwoopActorInfo info;
  SwoopPose pose;
  double points[3][G_N_ELEMENTS (times)];

  swoop_motion_actor_info (motion, actor, &info);
  swoop_motion_copy_points (motion, actor, 0, times, G_N_ELEMENTS (times), NULL, points[0], points[1],
                            points[2]);
  read_text (info.data);
  g_assert_cmpint (swoop_motion_find_actor (motion, info.name), >=, 0);
  for (guint i = 0; i < G_N_ELEMENTS (times); i++)
    {
      swoop_motion_copy_pose (motion, actor, i % 2 ? info.copy_count - 1 : 0, times[i], NULL, &pose);
      read_text (pose.clip);
      swoop_motion_copy_jumped (motion, actor, 0, 0.37, times[i]);
    }
}

static void
follow_path (const SwoopMotion *motion, int path)
{
  SwoopPathInfo info;
  SwoopNodeInfo node;
  SwoopSegmentInfo segment;
  SwoopPathPoint point;
  double distance;

  swoop_motion_path_info (motion, path, &info);
  read_text (info.name);
  read_text (info.data);
  swoop_motion_node_info (motion, path, info.node_count - 1, &node);
  read_text (node.data);
  swoop_motion_segment_info (motion, path, info.segment_count - 1, &segment);
  swoop_motion_path_nearest (motion, path, 30, 40, NULL, &distance);
  swoop_motion_path_point (motion, path, distance, NULL, &point);
  swoop_motion_path_point (motion, path, -1e7, NULL, &point);
}

static void
play_group (const SwoopMotion *motion, int group)
{
  SwoopGroupInfo info;
  SwoopPlayer player;

  swoop_motion_group_info (motion, group, &info);
  read_text (info.data);
  g_assert_cmpint (swoop_motion_find_group (motion, info.name), >=, 0);
  g_assert_cmpint (info.parent, <, group);
  g_assert_cmpint (swoop_motion_group_actor (motion, group, info.actor_count - 1), <, motion->actor_count);
  swoop_player_init (&player, motion, SWOOP_GROUP (group));
  swoop_player_advance (&player, 3, read_event, NULL);
}

static void
read_marker (const SwoopMotion *motion, int marker)
{
  SwoopMarkerInfo info;

  swoop_motion_marker_info (motion, marker, &info);
  read_text (info.data);
  g_assert_cmpint (swoop_motion_find_marker (motion, info.name), >=, 0);
}

static void
tell_actor (SwoopPlayer *player, int actor, int round)
{
  SwoopCall how = { .blend = round % 2, .nearest = round % 3 == 1, .from_game = round % 4 == 2, .x = 50 };
  SwoopActorInfo info;
  SwoopMoveInfo move;

  swoop_motion_actor_info (player->motion, actor, &info);
  swoop_motion_move_info (player->motion, actor, round % info.move_count, &move);
  g_assert_cmpint (move.next, <, info.move_count);
  swoop_player_set_position (player, actor, 10 * round, 20);
  g_assert_cmpint (swoop_player_call (player, actor, info.copy_count - 1, move.name, &how), !=,
                   SWOOP_NO_SUCH_MOVE);
  if (round == 4 && actor % 3 == 0)
    swoop_player_stop (player, actor, 0);
}

static void
tell_of_particles (SwoopPlayer *player, int round)
{
  SwoopParticle particles[MAX_ITEMS], hits[MAX_ITEMS];
  int count;

  swoop_player_particles (player, player->time, particles, MAX_ITEMS, &count);
  /* Following the particles of years, or a million of them, takes seconds before it is cut short. */
  if (player->time - player->step_from < 10 && count < 2000)
    swoop_player_hits (player, &(SwoopCircle){ 100, 50, 80 }, hits, MAX_ITEMS, &(int){ 0 });
  for (int i = 0; i < MIN (count, MAX_ITEMS); i++)
    {
      read_text (particles[i].clip);
      g_assert_true (isfinite (particles[i].x) && isfinite (particles[i].y) &&
                     isfinite (particles[i].rotation));
    }
  if (count > 0)
    swoop_player_remove_particle (player, particles[0].id);
  if (round == 3)
    swoop_player_clear_particles (player);
}

/* With so little memory that it has to drop notes. */
static void
tell_player (const SwoopMotion *motion)
{
  static const double steps[] = { 0.4, 0.7, -0.3, 2, 0.1, 1e9 };
  SwoopNote notes[3 * MAX_ITEMS];
  SwoopPose poses[2 * MAX_ITEMS];
  SwoopEvent events[MAX_ITEMS];
  SwoopPlayer player;

  swoop_player_init (&player, motion, SWOOP_ALL_ACTORS);
  swoop_player_set_memory (&player, notes, G_N_ELEMENTS (notes), 0.5);
  for (int round = 0; round < (int) G_N_ELEMENTS (steps); round++)
    {
      int count;

      for (int i = 0; i < MIN (motion->actor_count, MAX_ITEMS); i++)
        tell_actor (&player, i, round);
      swoop_player_advance (&player, steps[round], NULL, NULL);
      count = swoop_player_list_events (&player, SWOOP_ALL_ACTORS, player.time, player.step_from, NULL,
                                        events, MAX_ITEMS);
      for (int i = 0; i < count; i++)
        read_event (&events[i], NULL);
      tell_of_particles (&player, round);
      swoop_player_poses (&player, poses, G_N_ELEMENTS (poses), NULL, 0);
      for (int i = 0; i < MIN (swoop_player_count_poses (&player), (int) G_N_ELEMENTS (poses)); i++)
        {
          read_text (poses[i].clip);
          g_assert_true (isfinite (poses[i].x) && isfinite (poses[i].y) && isfinite (poses[i].rotation));
          g_assert_true (poses[i].progress >= 0 && poses[i].progress <= 1);
        }
    }
}

/* Whatever the loader takes must play without reading outside the bytes, and without hanging. */
static gboolean
run_motion (const char *name, GBytes *bytes)
{
  SwoopMotion motion;
  SwoopPlayer player;
  SwoopEvent events[MAX_ITEMS];

  if (swoop_motion_load (&motion, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)) != SWOOP_OK)
    return FALSE;
  for (int i = 0; i < MIN (motion.actor_count, MAX_ITEMS); i++)
    play_actor (&motion, i);
  for (int i = 0; i < MIN (motion.path_count, MAX_ITEMS); i++)
    follow_path (&motion, i);
  for (int i = 0; i < MIN (motion.group_count, MAX_ITEMS); i++)
    play_group (&motion, i);
  for (int i = 0; i < MIN (motion.marker_count, MAX_ITEMS); i++)
    read_marker (&motion, i);
  swoop_motion_list_events (&motion, SWOOP_ALL_ACTORS, 1e9, 0, NULL, events, MAX_ITEMS);
  swoop_player_init (&player, &motion, SWOOP_ALL_ACTORS);
  swoop_player_advance (&player, 3, read_event, NULL);
  swoop_player_advance (&player, -1, read_event, NULL);
  tell_player (&motion);
  return TRUE;
}

/* The motion that a game would get, or NULL. */
static GBytes *
compile (GBytes *project)
{
  g_autoptr (SwoopScene) scene = swoop_project_parse (project, NULL, NULL);
  g_autoptr (SwoopCompiled) compiled = scene ? swoop_compile (scene, TOLERANCE, NULL) : NULL;
  SwoopMotion motion;

  if (compiled == NULL)
    return NULL;
  swoop_shrink (compiled, TOLERANCE);
  return swoop_pack (compiled, &motion);
}

/* A valid project compiles to a motion that loads, or is refused. */
static gboolean
run_compiler (const char *name, GBytes *bytes)
{
  g_autoptr (GBytes) packed = compile (bytes);

  g_assert_true (packed == NULL || run_motion (name, packed));
  return packed != NULL;
}

const FuzzTarget fuzz_targets[] = {
  { "project", PROJECTS "/*.swoop", run_project },
  { "motion", "{*.swoopm,relations/*.swoop,version-2*.swoop}", run_motion },
  { "svg", "import/*.svg", run_importer },
  { "csv", "import/*.csv", run_importer },
  { "godot", "import/{*.tscn,*.tres,game3/*.tscn,game4/*.tscn}", run_importer },
  { "phaser", "import/phaser.json", run_importer },
  { "tiled", "import/*.tm[xj]", run_importer },
  { "backdrop", "{maps/*.tmx,import/*.tmj}", run_backdrop },
  { "world", "maps/*.world", run_world },
  { "ldtk", "maps/{*.ldtk,cave/*.ldtkl}", run_ldtk },
  { "gamemaker", "import/*.yy", run_importer },
  { "aseprite", "sprites/*.aseprite", run_sprite },
  { "animation", "sprites/*.{gif,webp}", run_sprite },
  { "starling", "sprites/*.xml", run_sprite },
  { "gdx", "sprites/*.atlas", run_sprite },
  { "sprite-frames", "sprites/*.{tres,tscn}", run_sprite },
  { "json", "sprites/*.json", run_sprite },
  { "image", "{sprites/*.png,*.svg}", run_sprite },
  { "live", "{details.csv,import/*.csv}", run_live_table },
  { "export", "version-1-exports/*.*", run_old_export },
  { "game", "{game/*,import/game?/project.godot,import/*.yy,version-1-exports/*.swoop}", fuzz_game_folder },
  { "compiler", PROJECTS "/*.swoop", run_compiler },
  { NULL },
};

GPtrArray *
fuzz_target_load_samples (const FuzzTarget *target, const char *data)
{
  GPtrArray *samples = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autofree char *pattern = g_build_filename (data, target->samples, NULL);
  glob_t found;

  g_assert_cmpint (glob (pattern, GLOB_BRACE, NULL, &found), ==, 0);
  for (gsize i = 0; i < found.gl_pathc; i++)
    {
      g_autoptr (GBytes) sample = NULL;
      char *contents;
      gsize size;

      g_assert_true (g_file_get_contents (found.gl_pathv[i], &contents, &size, NULL));
      sample = g_bytes_new_take (contents, size);
      if (target->run == run_motion && g_str_has_suffix (found.gl_pathv[i], ".swoop"))
        g_ptr_array_add (samples, compile (sample));
      else
        g_ptr_array_add (samples, g_bytes_ref (sample));
    }
  globfree (&found);
  return samples;
}
