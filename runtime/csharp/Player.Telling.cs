// SPDX-License-Identifier: MIT
#nullable enable
using Swoop.Internal;
using static Swoop.Internal.Numbers;

namespace Swoop
{
    // What a game tells a player (docs/telling.md). Places are as its poses have them, with its placement. After an
    // exception, nothing has changed.
    public sealed partial class Player
    {
        /// <summary>How many seconds it can go back from the latest time that it has reached, once it has been told something.</summary>
        public double Window
        {
            get => Clock.Window;
            set
            {
                SwoopException.CheckNumbers(value >= 0);
                Clock.Window = value;
            }
        }

        /// <summary>Drops all that it was told.</summary>
        public void Forget() => Clock.Forget();

        /// <summary>Says where a live actor will be at the end of the next step. A first position has no line to it.</summary>
        public void SetPosition(Actor actor, double x, double y) =>
            TellPosition(actor, Clock.Notes.Has(NoteKind.Position, actor.Role.Index, 0) ? Infinity : Time, x, y);

        public void SetPosition(string actor, double x, double y) => SetPosition(Motion.Actor(actor), x, y);

        /// <summary>Says where it is at a scene time, in place of any positions from then on. A time already played means now.</summary>
        public void SetPositionAt(Actor actor, double time, double x, double y)
        {
            SwoopException.CheckNumbers(IsSane(time));
            TellPosition(actor, time, x, y);
        }

        public void SetPositionAt(string actor, double time, double x, double y) => SetPositionAt(Motion.Actor(actor), time, x, y);

        /// <summary>Starts a move on one copy, now. The moves after it follow.</summary>
        public void CallMove(Actor actor, int copy, string move, MoveCall how = default)
        {
            actor.CheckCopy(copy);
            var call = new Call(Clock, actor.Role, copy, actor.Move(move), how, Placement);
            Clock.MakeRoom(Motion.Cast);
            Notes notes = Clock.Notes;
            int index = notes.Locate(NoteKind.Call, actor.Role.Index, copy, Time - Slack);
            // A second call at one time takes the place of the first.
            if (notes.Is(index, NoteKind.Call, actor.Role.Index, copy) && notes[index].Time <= Time + Slack) notes[index].Call = call;
            else Clock.AddNow(NoteKind.Call, actor.Role.Index, copy, call);
        }

        public void CallMove(string actor, int copy, string move, MoveCall how = default) => CallMove(Motion.Actor(actor), copy, move, how);

        /// <summary>The copy and its children vanish, and fire nothing more.</summary>
        public void Stop(Actor actor, int copy)
        {
            actor.CheckCopy(copy);
            if (!Clock.Notes.Has(NoteKind.Stop, actor.Role.Index, copy)) Clock.AddNow(NoteKind.Stop, actor.Role.Index, copy);
        }

        public void Stop(string actor, int copy) => Stop(Motion.Actor(actor), copy);

        void TellPosition(Actor actor, double time, double x, double y)
        {
            if (!actor.Live) throw new SwoopException(ErrorCode.NotLive, $"The actor \"{actor.Name}\" is not live, so it cannot be given a position");
            // The player of one actor is placed by that actor's first point.
            Placement.UnplacePoint((Actor ?? actor).Role.Body.First, ref x, ref y);
            SwoopException.CheckNumbers(IsSane(x) && IsSane(y));
            Clock.MakeRoom(Motion.Cast);
            Clock.AddPosition(actor.Role.Index, time, x, y);
        }
    }
}
