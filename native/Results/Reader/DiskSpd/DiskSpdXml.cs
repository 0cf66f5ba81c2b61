using System.Text.RegularExpressions;
using System.Xml;
using System.Xml.Linq;

namespace SsdBench.Reader.DiskSpd;

/// <summary>Parses DiskSpd's XML, and reads its values with errors that name their line.</summary>
internal static class DiskSpdXml
{
    /// <summary>Real reports nest nine deep.</summary>
    private const int MostDepth = 32;

    // DiskSpd escapes nothing: a path may hold an ampersand, and the power scheme may be called <unknown>.
    private static readonly Regex PowerScheme = new("<PowerScheme Name=\"[^\n]{0,300}?\" Guid=\"[^\"\n]{0,50}\" ?/>");
    private static readonly Regex BareAmpersand = new("&(?!(amp|lt|gt|quot|apos);)");

    public static XElement Parse(string xml, int firstLine)
    {
        xml = BareAmpersand.Replace(PowerScheme.Replace(xml, ""), "&amp;");
        var settings = new XmlReaderSettings { DtdProcessing = DtdProcessing.Prohibit, IgnoreWhitespace = true, LineNumberOffset = firstLine - 1 };
        try
        {
            // XElement has no limit on nesting.
            using var scan = XmlReader.Create(new StringReader(xml), settings);
            while (scan.Read())
            {
                if (scan is { NodeType: XmlNodeType.Element, Depth: >= MostDepth })
                {
                    throw DiskSpdValue.Problem(((IXmlLineInfo)scan).LineNumber, $"the XML nests deeper than the limit of {MostDepth}.");
                }
            }

            using var reader = XmlReader.Create(new StringReader(xml), settings);
            return XElement.Load(reader, LoadOptions.SetLineInfo);
        }
        catch (XmlException error)
        {
            string reason = Regex.Replace(DiskSpdValue.Quote(error.Message, 200), @" (Line [0-9]+,|on line [0-9]+) position [0-9]+\.?", "");
            throw DiskSpdValue.Problem(Math.Max(error.LineNumber, firstLine), $"the XML is damaged. {reason}");
        }
    }

    public static int Line(this XObject node) => ((IXmlLineInfo)node).LineNumber;

    public static string Text(this XObject node) =>
        node is XElement element ? string.Concat(element.Nodes().OfType<XText>().Select(text => text.Value)).Trim() : ((XAttribute)node).Value;

    /// <summary>The attributes and child elements of this name.</summary>
    public static IEnumerable<XObject> All(this XObject parent, string name) => parent is not XElement element ? []
        : element.Attributes().Where(attribute => attribute.Name.LocalName == name)
            .Concat<XObject>(element.Elements().Where(child => child.Name.LocalName == name));

    public static XObject? Find(this XObject parent, string name) => parent.All(name).FirstOrDefault();

    public static XObject Require(this XObject parent, string name) =>
        parent.Find(name) ?? throw DiskSpdValue.Problem(parent.Line(), $"<{(parent as XElement)?.Name.LocalName}> has no <{name}>.");

    public static bool IsOn(this XObject parent, string name) => parent.Find(name) is { } node && node.Text().ToUpperInvariant() switch
    {
        "TRUE" or "1" => true,
        "FALSE" or "0" => false,
        _ => throw DiskSpdValue.Problem(node.Line(), $"<{name}> is neither true nor false."),
    };

    public static long Whole(this XObject node) => DiskSpdValue.Whole(node.Text(), node.Line());

    public static int Count(this XObject node, int most = DiskSpdValue.MostCount) => DiskSpdValue.Count(node.Text(), node.Line(), most);

    public static double Number(this XObject node) => DiskSpdValue.Number(node.Text(), node.Line());
}
