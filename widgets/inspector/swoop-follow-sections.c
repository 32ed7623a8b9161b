/* The sections for a follower, and for a live actor, which cannot have one. */
#include "widgets/inspector/swoop-relation-rows.h"

#include "model/edits/swoop-follow-bounds.h"
#include "widgets/commands/swoop-relation-commands.h"

static gboolean
follows (const SwoopInspected *inspected)
{
  return inspected->actor->follow.actor_id != 0;
}

static gboolean
cannot_follow (const SwoopInspected *inspected)
{
  return swoop_cannot_follow (inspected->previewed);
}

static void
ride_on_leader (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_ride_on_leader (draft, inspected->actor->info.id);
}

static gboolean
is_bounded (const SwoopInspected *inspected)
{
  return inspected->actor->follow.bounded;
}

static void
set_bounded (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  SwoopFollow *follow = &swoop_inspected_touch_actor (inspected, draft)->follow;

  follow->bounded = value.number != 0;
  follow->bounds =
      follow->bounded ? swoop_suggest_follow_bounds (inspected->previewed) : (SwoopFollowBounds){ 0 };
}

static const SwoopFormRow follow_rows[] = {
  SWOOP_TARGET_ROWS ("leader", N_ ("Leader"), SWOOP_RELATION_LEADER, "edit.pick-target::leader",
                     N_ ("The actor that it trails. Its own position counts from there")),
  { &swoop_button_control, "follow-ride", N_ ("Ride on It With a Delay"), .applies = cannot_follow,
    .set = ride_on_leader, .tip = N_ ("This leader cannot be followed, but any actor can be a parent") },
  { .name = "follow-lag", .member = SWOOP_ACTOR_MEMBER (follow.lag) },
  { .name = "follow-look-ahead", .member = SWOOP_ACTOR_MEMBER (follow.look_ahead) },
  { .name = "follow-zone-width",
    N_ ("Dead zone’s width"),
    SWOOP_ACTOR_MEMBER (follow.dead_zone.x),
    N_ ("W") },
  { .name = "follow-zone-height",
    N_ ("Dead zone’s height"),
    SWOOP_ACTOR_MEMBER (follow.dead_zone.y),
    N_ ("H"),
    .beside = TRUE },
  { &swoop_switch_control, "follow-bounded", N_ ("Bounds"), SWOOP_ACTOR_MEMBER (follow.bounded),
    .set = set_bounded, .tip = N_ ("It stays inside a box, and a camera keeps its whole view inside") },
  { &swoop_number_control, "follow-x", N_ ("Left of the bounds"), SWOOP_ACTOR_MEMBER (follow.bounds.x),
    SWOOP_COORDINATE ("X"), .line = N_ ("Position"), .applies = is_bounded,
    .tip = N_ ("The top left of the bounds") },
  { &swoop_number_control, "follow-y", N_ ("Top of the bounds"), SWOOP_ACTOR_MEMBER (follow.bounds.y),
    SWOOP_COORDINATE ("Y"), .beside = TRUE },
  { &swoop_number_control, "follow-width", N_ ("Width of the bounds"),
    SWOOP_ACTOR_MEMBER (follow.bounds.width), N_ ("W"), 0, SWOOP_MAX_COORDINATE, .line = N_ ("Size"),
    .applies = is_bounded, .tip = N_ ("The size of the bounds") },
  { &swoop_number_control, "follow-height", N_ ("Height of the bounds"),
    SWOOP_ACTOR_MEMBER (follow.bounds.height), N_ ("H"), 0, SWOOP_MAX_COORDINATE, .beside = TRUE },
  { NULL },
};

const SwoopSection swoop_follow_section = { SWOOP_PAGE_ACTOR, N_ ("Following"), follows, follow_rows,
                                            SWOOP_SCOPE_OWNERS };

static gboolean
is_live (const SwoopInspected *inspected)
{
  return inspected->actor->live;
}

static gboolean
leads_in_vain (const SwoopInspected *inspected, const SwoopPreviewActor *other)
{
  return other->actor->follow.actor_id == inspected->actor->info.id && swoop_cannot_follow (other) &&
         !swoop_scene_is_locked (inspected->scene, &other->actor->info);
}

static gboolean
has_lost_followers (const SwoopInspected *inspected)
{
  for (guint i = 0; i < inspected->scene->actors->len; i++)
    if (leads_in_vain (inspected, swoop_preview_actor (inspected->previewed->preview, i)))
      return TRUE;
  return FALSE;
}

static void
let_followers_ride (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row,
                    SwoopValue value)
{
  for (guint i = 0; i < inspected->scene->actors->len; i++)
    if (leads_in_vain (inspected, swoop_preview_actor (inspected->previewed->preview, i)))
      swoop_ride_on_leader (draft, swoop_scene_actor (inspected->scene, i)->info.id);
}

static SwoopValue
get_live_note (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ .text = _ ("Drag it while the scene plays, or steer it in Play.") };
}

static SwoopValue
get_followers_note (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  return (SwoopValue){ .text = _ ("A live actor cannot be followed, so its followers do not play.") };
}

static const SwoopFormRow live_rows[] = {
  { .name = "actor-live", .member = SWOOP_ACTOR_MEMBER (live) },
  { .name = "live-hit-radius", .member = SWOOP_ACTOR_MEMBER (hit_radius), .blank = N_ ("Automatic") },
  { &swoop_readout_control, "live-note", N_ ("To try it"), .get = get_live_note,
    .tip = N_ ("How to stand in for the game") },
  { &swoop_note_control, "live-followers", .applies = has_lost_followers, .get = get_followers_note },
  { &swoop_button_control, "live-ride", N_ ("Let Them Ride With a Delay"), .applies = has_lost_followers,
    .set = let_followers_ride, .tip = N_ ("This leader cannot be followed, but any actor can be a parent") },
  { NULL },
};

const SwoopSection swoop_live_section = { SWOOP_PAGE_ACTOR, NULL, is_live, live_rows, SWOOP_SCOPE_OWNERS };
