using System;
using System.Collections.Generic;
using System.IO;
using System.Text.Encodings.Web;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace SsdBench;

/// <summary>An append-only file with one JSON record on each line.</summary>
public static class RecordLog
{
    private static readonly JsonSerializerOptions Options = new()
    {
        DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull,
        Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping,
    };

    /// <summary>Returns when the row is on disk. A torn last line, left by a crash, is cut off first.</summary>
    public static void Append(string path, Measurement row)
    {
        using var file = new FileStream(path, FileMode.OpenOrCreate, FileAccess.ReadWrite, FileShare.Read, bufferSize: 0);
        byte[] tail = new byte[Math.Min(file.Length, 1 << 20)];
        file.Position = file.Length - tail.Length;
        file.ReadExactly(tail);
        byte[] last = tail[(Array.LastIndexOf(tail, (byte)'\n') + 1)..];
        bool whole = last.Length > 0 && TryParse<Measurement>(last) is not null;
        if (last.Length > 0 && !whole)
        {
            file.SetLength(file.Length - last.Length);
        }

        file.Seek(0, SeekOrigin.End);
        file.Write([.. whole ? "\n"u8 : [], .. JsonSerializer.SerializeToUtf8Bytes(row, Options), (byte)'\n']);
        file.Flush(flushToDisk: true);
    }

    public static LogContent ReadMeasurements(string path, string source)
    {
        var content = new LogContent();
        int number = 0;
        ReadOnlySpan<byte> rest = ReadShared(path);
        while (!rest.IsEmpty)
        {
            number++;
            int end = rest.IndexOf((byte)'\n');
            ReadOnlySpan<byte> line = end < 0 ? rest : rest[..end];
            rest = end < 0 ? [] : rest[(end + 1)..];
            if (TryParse<Measurement>(line) is { Workload: not null, Status: not null } row)
            {
                row.Source = source;
                content.Rows.Add(row);
            }
            else if (end >= 0 && !line.Trim(" \t\r"u8).IsEmpty)
            {
                content.DamagedLines.Add(number);
            }
        }

        return content;
    }

    public static string FormatSeries(List<Sample> series) => JsonSerializer.Serialize(series, Options);

    public static Sample[] ReadSeries(string path) => JsonSerializer.Deserialize<Sample[]>(ReadShared(path), Options) ?? [];

    /// <summary>Reads a file that a live run may be writing to.</summary>
    private static ReadOnlySpan<byte> ReadShared(string path)
    {
        using var file = new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite);
        byte[] bytes = new byte[file.Length];
        int length = file.ReadAtLeast(bytes, bytes.Length, throwOnEndOfStream: false);
        int start = bytes is [0xEF, 0xBB, 0xBF, ..] ? 3 : 0;
        return bytes.AsSpan(start, length - start);
    }

    private static T? TryParse<T>(ReadOnlySpan<byte> line)
        where T : class
    {
        try
        {
            return JsonSerializer.Deserialize<T>(line, Options);
        }
        catch (JsonException)
        {
            return null;
        }
    }
}

public sealed class LogContent
{
    public List<Measurement> Rows { get; } = [];

    /// <summary>Numbers of the complete lines that hold no record. A torn last line is not damage: its row was never reported.</summary>
    public List<int> DamagedLines { get; } = [];
}
