// SPDX-License-Identifier: MIT
#nullable enable
namespace Swoop.Internal
{
    /// <summary>Works out which parts of a pose a motion changes.</summary>
    internal static class Driving
    {
        const Driven Scales = Driven.ScaleX | Driven.ScaleY;

        public static Driven Find(Role role, int copy, in Placement placement)
        {
            Driven driven = Driven.None;
            if (placement.Rotation != 0) driven |= Driven.Rotation;
            if (placement.Factor != 1) driven |= Scales;
            if (role.IsPlain && !role.ListsMoves) return driven | FindInCopy(role.Body, role.Body.Copies[copy], placement.Mirror);
            return driven | FindInRole(role) | (placement.Mirror ? Scales : Driven.None);
        }

        static Driven FindInCopy(Body body, Copy part, bool mirror)
        {
            Driven driven = part.DrivenByCurves;
            if (body.Appears || body.Vanishes) driven |= Driven.Visible;
            if (part.Mirrored != mirror) driven |= part.Faces ? Driven.ScaleY : Driven.ScaleX;
            return driven;
        }

        // For any copy, in any move.
        static Driven FindInRole(Role role)
        {
            if (role.Driven is Driven known) return known;
            Driven driven = FindInBody(role.Body) | (role.Template ? Driven.Visible : Driven.None);
            foreach (MotionMove move in role.Moves) driven |= FindInBody(move.Body);
            role.Driven = driven;
            return driven;
        }

        static Driven FindInBody(Body body)
        {
            Rules rules = body.Rules;
            Driven driven = Driven.None;
            foreach (Copy part in body.Copies) driven |= FindInCopy(body, part, false) | (part.Mirrored ? Scales : Driven.None);
            if (rules.Aim != null) driven |= Driven.Rotation;
            if (rules.Heading != null) driven |= Driven.ScaleX;
            if (rules.HasTint) driven |= Driven.Tint;
            return rules.Parent == null ? driven : driven | FindInherited(rules.Parent);
        }

        static Driven FindInherited(Parent parent)
        {
            Driven above = FindInRole(parent.Link.Target), driven = above & (Driven.Z | Driven.Visible);
            if (parent.Rotation) driven |= above & Driven.Rotation;
            if (parent.Opacity) driven |= above & Driven.Opacity;
            // A reflection is always inherited.
            if ((above & Scales) != 0 || (parent.Zoom && (above & Driven.Zoom) != 0)) driven |= Scales;
            return driven;
        }
    }
}
