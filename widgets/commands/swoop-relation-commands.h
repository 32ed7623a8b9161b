/* The commands that relate the selection to another actor. */
#pragma once

#include "model/edits/swoop-relation-edits.h"
#include "widgets/commands/swoop-edit-call.h"

typedef struct
{
  const char *name;   /* in actions */
  const char *tool;   /* the id of the tool that picks its target */
  const char *label;  /* to be translated in the context "relation": for a menu and for the undo step */
  const char *prompt; /* to be translated: what to pick */
} SwoopRelationInfo;

extern const SwoopRelationInfo swoop_relation_infos[SWOOP_N_RELATION_KINDS];

/* Lends the actors that all of the selection may have that relation to; none if it has no room for one. */
GPtrArray *swoop_list_selection_choices (SwoopEditor *editor, SwoopRelationKind kind);

/* Sets them in @draft, and leaves each actor where it is at the playhead. One that would make a circle is
 * passed over. */
void swoop_relate_in_draft (SwoopEditor *editor, SwoopScene *draft, const GArray *relations,
                            guint32 target_id);

/* As one undo step. */
void swoop_relate_selection (SwoopEditor *editor, SwoopRelationKind kind, guint32 target_id);

/* Whether the actor has a leader, and it is following which the compiler refused. */
gboolean swoop_cannot_follow (const SwoopPreviewActor *previewed);

/* Last in a command that deletes: what depended on the deleted actors stays where it is, and a notice says
 * so.
 */
void swoop_release_dependents (SwoopEditCall *call);

void swoop_relate_command (SwoopEditCall *call); /* the text is a kind's name, a space and an actor's id */
void swoop_pick_target_command (SwoopEditCall *call); /* the text is a kind's name */
void swoop_make_live_command (SwoopEditCall *call);
void swoop_add_shake_command (SwoopEditCall *call); /* to the selected actors, or else to the camera */

gboolean swoop_can_relate (const SwoopScene *scene, const SwoopSelection *selection);
gboolean swoop_can_make_live (const SwoopScene *scene, const SwoopSelection *selection);
gboolean swoop_can_shake (const SwoopScene *scene, const SwoopSelection *selection);
