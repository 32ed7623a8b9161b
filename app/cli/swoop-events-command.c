#include "app/cli/swoop-live-option.h"
#include "model/compiler/swoop-pack.h"
#include "model/export/swoop-samples.h"

#include <glib/gi18n.h>

/* Each batch looks at every copy, so a large one keeps a crowd quick. */
#define BATCH 65536

static char *until_text, *actor_name;

static const GOptionEntry options[] = {
  { "until", 0, 0, G_OPTION_ARG_FILENAME, &until_text,
    N_ ("The last time to include (default: the scene’s end)"), N_ ("SECONDS") },
  { "actor", 0, 0, G_OPTION_ARG_FILENAME, &actor_name, N_ ("Only this actor"), N_ ("NAME") },
  G_OPTION_ENTRY_NULL,
};

static void
print_events (const SwoopPlayer *player, int actor, double until)
{
  g_autoptr (GString) out = g_string_new (SWOOP_EVENTS_HEADER);
  g_autofree SwoopEvent *events = g_new (SwoopEvent, BATCH);
  const SwoopEvent *after = NULL;

  for (int count = BATCH; count == BATCH; after = &events[BATCH - 1])
    {
      count = swoop_motion_list_events (player->motion, actor, 0, until, after, events, BATCH);
      for (int i = 0; i < count; i++)
        swoop_samples_append_event (out, player, &events[i]);
      swoop_cli_flush (out);
    }
}

static SwoopExit
run (char **files)
{
  g_autoptr (SwoopCompiled) compiled = NULL;
  g_autoptr (GBytes) packed = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (SwoopLivePlayer) live = { 0 };
  double until = NAN;
  SwoopExit status;
  SwoopMotion motion;
  int actor;

  if (!swoop_cli_parse_number ("--until", until_text, 0, SWOOP_CLI_MAX_TIME, &until))
    return SWOOP_EXIT_USAGE;
  compiled = swoop_cli_compile (files[0], SWOOP_USES_NO_ART, NULL);
  if (compiled == NULL)
    return SWOOP_EXIT_FAILED;
  packed = swoop_pack (compiled, &motion);
  until = isnan (until) ? motion.duration : until;
  if (!swoop_cli_find_actor (files[0], &motion, actor_name, &actor))
    return SWOOP_EXIT_FAILED;
  if (!swoop_samples_check_events (&motion, actor, until, &error))
    return swoop_cli_fail (files[0], error->message);
  status = swoop_live_player_start (&live, files[0], &motion);
  if (status == SWOOP_EXIT_OK)
    print_events (&live.player, actor, until);
  return status;
}

const SwoopCliCommand swoop_events_command = {
  "events", N_ ("FILE"),          N_ ("Print events from the runtime as CSV"), options, FALSE,
  run,      swoop_live_option_add
};
