// SPDX-License-Identifier: MIT
#nullable enable
namespace Swoop
{
    /// <summary>How a move is called. The default plays it as it was drawn, with its own blend.</summary>
    public struct MoveCall
    {
        /// <summary>Seconds, in place of the move's own. 0 is none.</summary>
        public double? Blend;
        /// <summary>Joins the move at its nearest point, not at its start.</summary>
        public bool Nearest;
        /// <summary>Where the game has the copy, wherever the player had it. Give both or neither.</summary>
        public double? X, Y;
        /// <summary>Only with X and Y.</summary>
        public double VelocityX, VelocityY;
    }
}
