// SPDX-License-Identifier: MIT
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Runtime.Serialization.Json;
using System.Text;
using System.Xml;

namespace Swoop
{
    public enum ErrorCode { NotAMotion, TooNew, Damaged, NoSuchItem, TooManyEvents }

    public sealed class SwoopException : Exception
    {
        public SwoopException(ErrorCode code, string message) : base(message) { Code = code; }

        public ErrorCode Code { get; }
    }

    /// <summary>A value in a motion's file. Each reading throws an error that names the field if it is wrong.</summary>
    internal struct Json
    {
        /// <summary>This keeps every sum and product of curves finite.</summary>
        public const double MaxValue = 1e15;

        public readonly object Value;
        readonly string field;

        Json(object value, string field)
        {
            Value = value;
            this.field = field;
        }

        /// <summary>A member, whose Value is null if it is missing.</summary>
        public Json this[string name]
        {
            get
            {
                object member = null;
                (Value as Dictionary<string, object>)?.TryGetValue(name, out member);
                return new Json(member, name);
            }
        }

        /// <summary>Its Value is null for text that is not JSON.</summary>
        public static Json Parse(string text)
        {
            var quotas = new XmlDictionaryReaderQuotas { MaxDepth = 500, MaxStringContentLength = int.MaxValue, MaxNameTableCharCount = int.MaxValue };
            try
            {
                using (var reader = JsonReaderWriterFactory.CreateJsonReader(Encoding.UTF8.GetBytes(text.TrimStart('\uFEFF')), quotas))
                {
                    reader.Read();
                    // The reader takes the end of the text for the end of whatever is open.
                    return new Json(text.TrimEnd().EndsWith("}", StringComparison.Ordinal) ? ReadValue(reader) : null, "syntax");
                }
            }
            catch (Exception error) when (error is XmlException || error is FormatException || error is OverflowException)
            {
                return new Json(null, "syntax");
            }
        }

        // The base library presents JSON as XML: an element for each value, with its kind in an attribute.
        static object ReadValue(XmlReader reader)
        {
            string kind = reader.GetAttribute("type"), hint = reader.GetAttribute("__type");
            if (kind != "object" && kind != "array")
            {
                string text = reader.ReadElementContentAsString();
                if (kind == "number") return double.Parse(text, NumberStyles.Float, CultureInfo.InvariantCulture);
                return kind == "string" ? text : kind == "boolean" ? (object)(text.Trim() == "true") : null;
            }
            var members = kind == "object" ? new Dictionary<string, object>() : null;
            var entries = kind == "array" ? new List<object>() : null;
            if (hint != null) members["__type"] = hint;
            reader.Read();
            while (reader.NodeType == XmlNodeType.Element)
            {
                if (members != null) members[reader.GetAttribute("item") ?? reader.LocalName] = ReadValue(reader);
                else entries.Add(ReadValue(reader));
            }
            reader.ReadEndElement();
            return (object)members ?? entries;
        }

        public void Check(bool ok)
        {
            if (!ok) throw new SwoopException(ErrorCode.Damaged, $"This motion is damaged or cut short ({field})");
        }

        public T As<T>()
        {
            Check(Value is T);
            return (T)Value;
        }

        public double Number(double low = -MaxValue, double high = MaxValue)
        {
            Check(As<double>() >= low && (double)Value <= high);
            return (double)Value;
        }

        public int Index(int count)
        {
            Check(Number(0, count - 1) % 1 == 0);
            return (int)(double)Value;
        }

        public T[] List<T>(Func<Json, T> read, int least = 0, int most = int.MaxValue)
        {
            var entries = As<List<object>>();
            var items = new T[entries.Count];
            Check(items.Length >= least && items.Length <= most);
            for (int i = 0; i < items.Length; i++) items[i] = read(new Json(entries[i], field));
            return items;
        }
    }
}
