/* Splits a header's text into comments and pieces of code. */
#include "comments/lexer.h"

#include <string.h>

typedef struct {
    const char *text;
    size_t length, at;
    size_t line, line_start;
    bool code_on_line, in_directive, in_piece;
    size_t depth; /* of round brackets */
    bool assigns; /* the piece has an equals sign outside them */
    char last;    /* the first byte of the latest token */
    GArray *comments, *pieces;
} Lexer;

static char peek(const Lexer *lexer, size_t ahead)
{
    return lexer->at + ahead < lexer->length ? lexer->text[lexer->at + ahead] : (char)'\0';
}

static bool at_line_end(const Lexer *lexer)
{
    return peek(lexer, 0) == '\n' || (peek(lexer, 0) == '\r' && peek(lexer, 1) != '\n');
}

static void advance(Lexer *lexer)
{
    if (at_line_end(lexer)) {
        lexer->line++;
        lexer->line_start = lexer->at + 1;
    }
    if (lexer->at < lexer->length)
        lexer->at++;
}

/* Steps over a backslash that joins two lines. */
static bool skip_splice(Lexer *lexer)
{
    if (peek(lexer, 0) != '\\' || (peek(lexer, 1) != '\n' && peek(lexer, 1) != '\r'))
        return false;
    lexer->at += peek(lexer, 1) == '\r' && peek(lexer, 2) == '\n' ? 2 : 1;
    advance(lexer);
    return true;
}

/* Most of a vendor's header is comments, so this takes a line at a time. */
static void skip_block(Lexer *lexer)
{
    while (lexer->at < lexer->length && !(peek(lexer, 0) == '*' && peek(lexer, 1) == '/')) {
        advance(lexer);
        lexer->at += strcspn(lexer->text + lexer->at, "*\r\n");
    }
    lexer->at = MIN(lexer->at + 2, lexer->length);
}

static bool is_word_byte(char c)
{
    return g_ascii_isalnum(c) || c == '_' || c == '$' || (c & 0x80);
}

size_t back_sign_length(const char *text, bool is_doc)
{
    const size_t gap = strspn(text, " \t");
    if (text[gap] != '<' || gap == 0)
        return text[gap] == '<';
    /* After a gap it may be text, as in "<b>bold</b>", "<= 4" or "< 0 on failure". In a doc
     * comment, any other number more likely starts a phrase such as "16-bit float". */
    const char *rest = text + gap + 1;
    if (*rest != ' ' && *rest != '\t')
        return g_ascii_isalpha(*rest) && rest[strcspn(rest, "<>\r\n")] != '>' ? gap + 1 : 0;
    rest += strspn(rest, " \t");
    const bool compares = is_doc ? *rest == '0' && !is_word_byte(rest[1]) : g_ascii_isdigit(*rest);
    return compares ? 0 : gap + 1;
}

static void lex_comment(Lexer *lexer)
{
    Comment comment = {.start = lexer->at,
                       .line = lexer->line,
                       .column = lexer->at - lexer->line_start,
                       .follows_code = lexer->code_on_line,
                       .is_line = peek(lexer, 1) == '/'};
    /* A fourth slash or star makes a banner. */
    const char sign = peek(lexer, 1);
    comment.is_doc = peek(lexer, 2) == '!' ||
                     (peek(lexer, 2) == sign && peek(lexer, 3) != sign && peek(lexer, 3) != '/');
    comment.points_back =
        back_sign_length(lexer->text + lexer->at + 2 + comment.is_doc, comment.is_doc) > 0;

    lexer->at += 2;
    if (comment.is_line) {
        while (lexer->at < lexer->length && peek(lexer, 0) != '\r' && peek(lexer, 0) != '\n')
            if (!skip_splice(lexer))
                lexer->at++;
    } else {
        skip_block(lexer);
    }
    comment.end = lexer->at;
    comment.last_line = lexer->line;
    g_array_append_val(lexer->comments, comment);
}

static void skip_token(Lexer *lexer)
{
    const char first = lexer->text[lexer->at++];
    if (first == '"' || first == '\'') {
        /* Ends at the line's end too: text that is switched off need not close its quotes. */
        while (lexer->at < lexer->length && peek(lexer, 0) != first && !at_line_end(lexer))
            if (!skip_splice(lexer))
                lexer->at += peek(lexer, 0) == '\\' && peek(lexer, 1) ? 2 : 1;
        lexer->at += peek(lexer, 0) == first;
    } else if (is_word_byte(first)) {
        while (is_word_byte(peek(lexer, 0)) || (g_ascii_isdigit(first) && peek(lexer, 0) == '\''))
            lexer->at++;
    }
}

/* Where the name stands in "# define NAME", or 0 for any other directive. */
static size_t macro_name_offset(Lexer ahead)
{
    do
        ahead.at++;
    while (peek(&ahead, 0) == ' ' || peek(&ahead, 0) == '\t');
    if (ahead.length - ahead.at < 6 || memcmp(ahead.text + ahead.at, "define", 6) != 0)
        return 0;
    for (ahead.at += 6;
         peek(&ahead, 0) == ' ' || peek(&ahead, 0) == '\t' || peek(&ahead, 0) == '\\';)
        if (!skip_splice(&ahead))
            ahead.at++;
    return ahead.at;
}

static void start_piece(Lexer *lexer, bool directive)
{
    const size_t macro = directive ? macro_name_offset(*lexer) : 0;
    const Piece piece = {.name = macro ? macro : lexer->at,
                         .line = lexer->line,
                         .column = lexer->at - lexer->line_start,
                         .next_comment = lexer->comments->len,
                         .is_constant = macro || is_word_byte(peek(lexer, 0))};
    g_array_append_val(lexer->pieces, piece);
    lexer->in_piece = true;
    lexer->in_directive = directive;
    lexer->depth = 0;
    lexer->assigns = false;
}

static void lex_code(Lexer *lexer)
{
    const char c = peek(lexer, 0);
    const bool punctuates = !lexer->in_directive;
    const bool comma = punctuates && c == ',' && lexer->depth == 0;
    if (comma && !lexer->code_on_line) { /* a list written with its commas in front */
        lexer->in_piece = false;
        lexer->at++;
        return;
    }
    const bool directive = punctuates && c == '#' && !lexer->code_on_line;
    /* In a list of macro calls, one on each line, the commas come from the macro. */
    const bool next_call = !lexer->code_on_line && is_word_byte(c) && lexer->last == ')' &&
                           lexer->depth == 0 && !lexer->assigns;
    if (directive || !lexer->in_piece || next_call || (punctuates && c == '}'))
        start_piece(lexer, directive);
    skip_token(lexer);
    lexer->code_on_line = true;
    lexer->last = c;
    lexer->assigns |= c == '=' && lexer->depth == 0;

    Piece *piece = &g_array_index(lexer->pieces, Piece, lexer->pieces->len - 1);
    piece->end = lexer->at;
    piece->last_line = lexer->line;
    if (c == '(')
        lexer->depth++;
    else if (c == ')' && lexer->depth > 0)
        lexer->depth--;
    else if (comma)
        lexer->in_piece = false;
    else if (punctuates && (c == ';' || c == '{'))
        lexer->in_piece = piece->is_constant = false;
}

void lex(const char *text, size_t length, GArray *comments, GArray *pieces)
{
    Lexer lexer = {.text = text, .length = length, .comments = comments, .pieces = pieces};
    if (length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0)
        lexer.at = lexer.line_start = 3;
    while (lexer.at < length) {
        const char c = peek(&lexer, 0);
        if (at_line_end(&lexer)) {
            lexer.in_piece = lexer.in_piece && !lexer.in_directive;
            lexer.in_directive = lexer.code_on_line = false;
            advance(&lexer);
        } else if (c == '/' && (peek(&lexer, 1) == '/' || peek(&lexer, 1) == '*')) {
            lex_comment(&lexer);
        } else if (g_ascii_isspace(c)) {
            lexer.at++;
        } else if (!skip_splice(&lexer)) {
            lex_code(&lexer);
        }
    }
}
