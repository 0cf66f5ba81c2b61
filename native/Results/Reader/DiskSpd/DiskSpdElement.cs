using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using System.Xml;

namespace SsdBench;

/// <summary>An element of DiskSpd's XML, with its line. Attributes count as children.</summary>
internal sealed class DiskSpdElement(string name, int line)
{
    /// <summary>Real reports nest nine deep.</summary>
    private const int MostDepth = 32;

    // DiskSpd escapes nothing: a path may hold an ampersand, and the power scheme may be called <unknown>.
    private static readonly Regex PowerScheme = new("<PowerScheme Name=\"[^\n]{0,300}?\" Guid=\"[^\"\n]{0,50}\" ?/>");
    private static readonly Regex BareAmpersand = new("&(?!(amp|lt|gt|quot|apos);)");

    private static readonly XmlReaderSettings Settings = new()
    {
        DtdProcessing = DtdProcessing.Prohibit,
        XmlResolver = null,
        IgnoreComments = true,
        IgnoreProcessingInstructions = true,
        IgnoreWhitespace = true,
    };

    private readonly List<DiskSpdElement> children = [];

    public string Name { get; } = name;
    public int Line { get; } = line;
    public string Text { get; private set; } = "";

    public static DiskSpdElement Parse(string xml, int firstLine)
    {
        xml = BareAmpersand.Replace(PowerScheme.Replace(xml, ""), "&amp;");
        using var reader = XmlReader.Create(new StringReader(xml), Settings);
        try
        {
            reader.MoveToContent();
            return Read(reader, firstLine - 1);
        }
        catch (XmlException error)
        {
            string reason = Regex.Replace(DiskSpdValue.Quote(error.Message, 200), @" (Line [0-9]+,|on line [0-9]+) position [0-9]+\.?", "");
            throw DiskSpdValue.Problem(firstLine - 1 + Math.Max(error.LineNumber, 1), $"the XML is damaged. {reason}");
        }
    }

    public IEnumerable<DiskSpdElement> All(string child) => children.Where(element => element.Name == child);

    public DiskSpdElement? Find(string child) => children.Find(element => element.Name == child);

    public DiskSpdElement Require(string child) => Find(child) ?? throw DiskSpdValue.Problem(Line, $"<{Name}> has no <{child}>.");

    public bool IsOn(string child) => Find(child) is { } element && element.Text.ToUpperInvariant() switch
    {
        "TRUE" or "1" => true,
        "FALSE" or "0" => false,
        _ => throw DiskSpdValue.Problem(element.Line, $"<{child}> is neither true nor false."),
    };

    public long Whole() => DiskSpdValue.Whole(Text, Line);

    public int Count() => DiskSpdValue.Count(Text, Line);

    public int Count(int most) => DiskSpdValue.Count(Text, Line, most);

    public double Number() => DiskSpdValue.Number(Text, Line);

    private static DiskSpdElement Read(XmlReader reader, int linesBefore)
    {
        var element = new DiskSpdElement(reader.LocalName, linesBefore + ((IXmlLineInfo)reader).LineNumber);
        if (reader.Depth >= MostDepth)
        {
            throw DiskSpdValue.Problem(element.Line, $"the XML nests deeper than the limit of {MostDepth}.");
        }

        bool isEmpty = reader.IsEmptyElement;
        while (reader.MoveToNextAttribute())
        {
            element.children.Add(new DiskSpdElement(reader.LocalName, element.Line) { Text = reader.Value });
        }

        StringBuilder? text = null;
        while (!isEmpty && reader.Read() && reader.NodeType != XmlNodeType.EndElement)
        {
            if (reader.NodeType != XmlNodeType.Element)
            {
                (text ??= new()).Append(reader.Value);
            }
            else if (Read(reader, linesBefore) is var child && (element.Name, child.Name) != ("Target", "Iops"))
            {
                // Each thread repeats the time series, which is most of a long report and is not kept.
                element.children.Add(child);
            }
        }

        element.Text = text?.ToString().Trim() ?? "";
        return element;
    }
}
