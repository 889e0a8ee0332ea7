/* Learns what a logger or a collector has put before a file's lines. That all lines share some text
 * proves nothing, as they may share "NCCL INFO" or "Epoch 1:". It is a margin only if one of them
 * goes on with a landmark: words that a program prints only at the start of a line. */
#include "explain/decode/margin.h"

#include "common/digest.h"
#include "explain/decode/decode.h"

void note_line(Margins *margins, const char *bytes, size_t length)
{
    char *start = margins->earlier[margins->line_count++ % (WITNESSES + 1)];
    length = length < sizeof *margins->earlier ? length : sizeof *margins->earlier - 1;
    memcpy(start, bytes, length);
    start[length] = '\0';
}

static size_t count_blanks(const char *text)
{
    size_t count = 0;
    while (text[count] == ' ' || text[count] == '\t')
        count++;
    return count;
}

/* A name, a path or a number. */
static const char *after_word(const char *at)
{
    while (is_in_word(*at) || ((*at == '.' || *at == '-' || *at == '/') && is_in_word(at[1])))
        at++;
    return at;
}

static bool are_alike(const char *left, const char *left_end, const char *right, const char *end)
{
    while (left < left_end && right < end) {
        const size_t ours = is_digit(*left) ? strspn(left, "0123456789") : 0;
        const size_t theirs = is_digit(*right) ? strspn(right, "0123456789") : 0;
        if (!(ours && theirs) && *left != *right)
            return false;
        left += ours ? ours : 1;
        right += theirs ? theirs : 1;
    }
    return left == left_end && right == end;
}

/* The end of the margin in a text, or NULL. Numbers may differ, and so may a few words, but no
 * punctuation. */
static const char *after_margin(const char *margin, const char *text)
{
    int likeness = 0;
    bool is_alike = false;
    while (*margin) {
        if (count_blanks(margin) > 0 && count_blanks(text) > 0) {
            margin += count_blanks(margin);
            text += count_blanks(text);
            continue;
        }
        const bool is_word = is_in_word(*margin) && is_in_word(*text);
        if (!is_word && *margin != *text)
            return NULL;
        const char *margin_end = is_word ? after_word(margin) : margin + 1;
        const char *end = is_word ? after_word(text) : text + 1;
        is_alike = are_alike(margin, margin_end, text, end);
        likeness += is_alike ? 1 : -1;
        margin = margin_end;
        text = end;
    }
    return likeness > 0 && is_alike ? text : NULL;
}

static bool has_warning(const char *start, const char *end)
{
    for (; (start = memchr(start, 'W', (size_t)(end - start))); start++)
        if (strncmp(start, "WARN", strlen("WARN")) == 0)
            return true;
    return false;
}

/* A margin may hold known prefixes. A logger that passes on a program's lines gives them all one
 * level, which then says nothing. */
bool take_margin(const Margins *margins, const Rulebook *book, Record *record, RuleKind *kind)
{
    for (size_t age = 0; age < margins->count && age < MOST_MARGINS; age++) {
        const Margin *margin = &margins->items[(margins->count - 1 - age) % MOST_MARGINS];
        const char *const start = record->body + count_blanks(record->body);
        const char *const end = after_margin(margin->text, start);
        if (!end || (*end && margin->blanks > 0 && count_blanks(end) == 0))
            continue;
        record->body = start;
        record->is_mild |= has_warning(record->body, end) && !strstr(margin->text, "WARN");
        record->text =
            end + (margin->blanks < count_blanks(end) ? margin->blanks : count_blanks(end));
        for (*kind = RULE_PREFIX; *kind == RULE_PREFIX && record->body < end;) {
            const char *next = record->body + 1 + strcspn(record->body + 1, " \t[");
            record->body = next < end ? next : end;
            *kind = take_prefixes(book, record);
        }
        return true;
    }
    return false;
}

bool is_landmark(const Rulebook *book, const char *text)
{
    const Patterns *list = &book->landmarks[(unsigned char)*text];
    Captures captures;
    for (size_t i = 0; i < list->count; i++)
        if (matches_at(list->items[i], text, &captures))
            return true;
    return false;
}

const char *landmark_within(const Rulebook *book, const char *text)
{
    for (const char *at = text; (at = strpbrk(at, " \t:|]>,")) && at - text < LONGEST_MARGIN;)
        if (book->landmarks[(unsigned char)*++at].count > 0 && is_landmark(book, at))
            return at;
    return NULL;
}

bool find_margin(const Margins *margins, const Rulebook *book, const char *body,
                 const char *landmark, Margin *margin)
{
    size_t length = (size_t)(landmark - body);
    for (margin->blanks = 0; length > 0 && count_blanks(body + length - 1) > 0; length--)
        margin->blanks++;
    memcpy(margin->text, body, length);
    margin->text[length] = '\0';
    for (size_t age = 1; age <= WITNESSES && age < margins->line_count; age++) {
        char line[sizeof *margins->earlier];
        memcpy(line, margins->earlier[(margins->line_count - 1 - age) % (WITNESSES + 1)],
               sizeof line);
        remove_colours(line);
        Record record = {.body = line, .origin = NO_ORIGIN};
        take_prefixes(book, &record);
        const char *end = after_margin(margin->text, record.body);
        if (!end)
            return false;
        if (*end && count_blanks(end) < margin->blanks)
            margin->blanks = count_blanks(end);
    }
    return margins->line_count > 1;
}

void add_margin(Margins *margins, const Margin *margin)
{
    margins->items[margins->count++ % MOST_MARGINS] = *margin;
    margins->digest = (margins->digest + margin->blanks) * 31 +
                      digest_of_bytes(margin->text, strlen(margin->text));
}
