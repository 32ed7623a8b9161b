// SPDX-License-Identifier: MIT
#nullable enable
using System;
using UnityEngine;

namespace Swoop
{
    /// <summary>Says which of the game's objects a live actor stands for.</summary>
    [Serializable]
    public sealed class LiveActor
    {
        [Tooltip("The name of a live actor")]
        public string actor = "";
        [Tooltip("The actor is wherever this is")]
        public Transform? transform;

        // The last fault, so that it is logged once.
        [NonSerialized]
        internal string? logged;
    }
}
