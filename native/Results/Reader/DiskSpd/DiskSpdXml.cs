using System.Text.RegularExpressions;
using System.Xml;
using System.Xml.XPath;

namespace SsdBench.Reader.DiskSpd;

/// <summary>Parses DiskSpd's XML, and gives its values by XPath.</summary>
internal static class DiskSpdXml
{
    // DiskSpd escapes nothing: a path may hold an ampersand, and the power scheme may be called <unknown>.
    private static readonly Regex PowerScheme = new("<PowerScheme Name=\"[^\n]{0,300}?\" Guid=\"[^\"\n]{0,50}\" ?/>");
    private static readonly Regex BareAmpersand = new("&(?!(amp|lt|gt|quot|apos);)");

    public static XPathNavigator Parse(string xml, int firstLine)
    {
        try
        {
            var text = new StringReader(BareAmpersand.Replace(PowerScheme.Replace(xml, ""), "&amp;"));
            using var reader = XmlReader.Create(text, new() { LineNumberOffset = firstLine - 1 });
            return new XPathDocument(reader).CreateNavigator().All("Results")[0];
        }
        catch (XmlException error)
        {
            string reason = Regex.Replace(DiskSpdValue.OneLine(error.Message), @" (Line [0-9]+,|on line [0-9]+) position [0-9]+\.?", "");
            throw DiskSpdValue.Problem(Math.Max(error.LineNumber, firstLine), $"the XML is damaged. {reason}");
        }
    }

    public static int Line(this XPathNavigator node) => ((IXmlLineInfo)node).LineNumber;

    public static XPathNavigator[] All(this XPathNavigator parent, string path) => [.. parent.Select(path).Cast<XPathNavigator>()];

    public static DiskSpdValue? Find(this XPathNavigator parent, string path) =>
        parent.SelectSingleNode(path) is { } node ? new(node.Value, node.Line()) : null;

    public static DiskSpdValue Require(this XPathNavigator parent, string path) =>
        parent.Find(path) ?? throw DiskSpdValue.Problem(parent.Line(), $"<{parent.Name}> has no <{path.TrimStart('@')}>.");

    public static bool IsOn(this XPathNavigator parent, string path) => parent.Find(path)?.Text.ToUpperInvariant() switch
    {
        "TRUE" or "1" => true,
        "FALSE" or "0" or null => false,
        _ => throw parent.Require(path).Refuse("is neither true nor false"),
    };
}
