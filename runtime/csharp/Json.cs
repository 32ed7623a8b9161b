// SPDX-License-Identifier: MIT
#nullable enable
using System;
using System.Collections.Generic;

namespace Swoop
{
    /// <summary>A value in a motion's file. Each reading throws an error that names the field if it is wrong.</summary>
    internal readonly struct Json
    {
        /// <summary>This keeps every sum and product of curves finite.</summary>
        public const double MaxValue = 1e15;

        public readonly object? Value;
        readonly string field;

        public Json(object? value, string field)
        {
            Value = value;
            this.field = field;
        }

        /// <summary>A member, whose Value is null if it is missing.</summary>
        public Json this[string name]
        {
            get
            {
                object? member = null;
                (Value as Dictionary<string, object?>)?.TryGetValue(name, out member);
                return new Json(member, name);
            }
        }

        /// <summary>For a list that a file may leave out.</summary>
        public Json OrEmpty() => new Json(Value ?? new List<object?>(), field);

        /// <summary>For a number that a file may leave out.</summary>
        public Json OrZero() => new Json(Value ?? 0.0, field);

        public void Check(bool ok)
        {
            if (!ok) throw SwoopException.Damaged(field);
        }

        public T As<T>() => Value is T value ? value : throw SwoopException.Damaged(field);

        public double Number(double low = -MaxValue, double high = MaxValue)
        {
            double number = As<double>();
            Check(number >= low && number <= high);
            return number;
        }

        public long Whole(double low, double high)
        {
            double number = Number(low, high);
            Check(number % 1 == 0);
            return (long)number;
        }

        public int Index(int count) => (int)Whole(0, count - 1);

        /// <summary>False if it is left out.</summary>
        public bool Flag() => Value != null && As<bool>();

        /// <summary>The origin if it is left out.</summary>
        public (double X, double Y) Pair()
        {
            if (Value == null) return (0, 0);
            double[] numbers = Numbers(2, 2);
            return (numbers[0], numbers[1]);
        }

        /// <summary>For an object that a file may leave out.</summary>
        public Json Record()
        {
            Check(Value is null or Dictionary<string, object?>);
            return this;
        }

        /// <summary>For a list of objects that a file may leave out.</summary>
        public T[] Records<T>(Func<Json, T> read) => Value == null ? Array.Empty<T>() : List(entry => read(entry.Record()));

        /// <summary>A list of numbers from `low` to `high`. A binary motion has them as an array already.</summary>
        public double[] Numbers(int least, int most, double low = -MaxValue, double high = MaxValue)
        {
            double[] numbers = Value as double[] ?? List(entry => entry.As<double>());
            Check(numbers.Length >= least && numbers.Length <= most);
            foreach (double number in numbers) Check(number >= low && number <= high);
            return numbers;
        }

        public T[] List<T>(Func<Json, T> read, int least = 0, int most = int.MaxValue)
        {
            var entries = As<List<object?>>();
            var items = new T[entries.Count];
            Check(items.Length >= least && items.Length <= most);
            for (int i = 0; i < items.Length; i++) items[i] = read(new Json(entries[i], field));
            return items;
        }
    }
}
