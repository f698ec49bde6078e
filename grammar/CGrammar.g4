/*
 * OpenCL C 1.0 to 3.0, and C89 to C17 with GNU extensions.
 *
 * Tokens come from the preprocessor; CTokens.tokens names the punctuators and keywords. Every
 * decision is LL(1), so each compiles to a switch and nothing is predicted at run time. Where C
 * needs more than one token to decide, a `mark` action (Markers.java) looks ahead and either renames
 * the next token or puts a marker of no width before it.
 *
 * Rules return finished syntax trees, and no parse tree is kept. SyntaxErrors.java words the errors;
 * a rule with a catch clause is a place where parsing resumes after one.
 */
parser grammar CGrammar;

options {
  tokenVocab = CTokens;
  superClass = GrammarBase;
  contextSuperClass = RuleStart;
}

tokens {
  // Classes of token. Keywords.java lists the words of each.
  IDENTIFIER, NUMBER, CHARACTER, STRING,
  TYPE_NAME,        // A name that a typedef in scope has declared.
  STRAY,            // A token that fits no rule here, so that the error is reported at it.
  TYPE_WORD,        // int, unsigned, void
  IMAGE_TYPE,       // image2d_t
  UNSUPPORTED_TYPE, // _BitInt, _Imaginary
  QUALIFIER,        // const, volatile
  STORAGE,          // extern, typedef, inline
  KERNEL,           // OpenCL's kernel
  ATTRIBUTE_WORD,   // A keyword that acts as an attribute: __cdecl, _Nonnull
  SOURCE_PLACE,     // __builtin_LINE, __builtin_FILE
  PRAGMA,           // The start of a pragma that the preprocessor has passed on.
  LOOP_PRAGMA,      // The same, for one that belongs to the next loop: #pragma unroll
  PRAGMA_END,       // The end of either's line.

  // Tokens renamed for what follows them.
  LABEL,            // A name before a colon.
  UNKNOWN_TYPE,     // An undeclared name where only a type makes sense: flaot x;
  ATOMIC_OF,        // _Atomic before '(', where it is a type and not a qualifier.
  DOUBLE_BRACKET,   // The first '[' of an attribute in [[ ]].
  LONE_STAR,        // The star of the array size [*].
  LEAF,             // A name or number that is a whole operand. Reading it in place spares rules.
  INDEX,            // The same, where it is all that stands in a subscript.
  TRAILING_COMMA,   // A comma that ends a list instead of leading to another item.

  // Markers of no width, each put before the tokens that it speaks of.
  DECLARATION,      // A declaration or a parameter follows.
  DEFINITION,       // The declarator just read has a function's body.
  HEADING,          // It had one, which the parser's caller knows and has left out.
  STATEMENT,        // A statement follows, where a declaration could.
  ATTRIBUTED,       // The statement starts with attributes, or [[ ]] follows a declared name.
  TYPE,             // A type follows, where an expression or a bit-field's width could.
  NO_NAME,          // The tag or declarator has no name, which would stand here.
  NO_ELSE,          // No else follows this if.
  END               // The list or optional part being read stops here, whatever comes next.
}

@header {
import clavail.frontend.syntax.*;
import clavail.frontend.syntax.Declaration.*;
import clavail.frontend.syntax.Declarator.*;
import clavail.frontend.syntax.Expression.*;
import clavail.frontend.syntax.Specifier.*;
import clavail.frontend.syntax.Statement.*;
import clavail.base.source.Location;
import clavail.base.source.Name;
import clavail.target.types.Operator;
}

// Declarations

topLevel returns [Declaration d]
  : declaration[DeclarationPlace.FILE]                   {$d = $declaration.d;}
  | 'asm' '(' asmString ')' ';'               {$d = new FileAsm(first(), $asmString.e);}
  | ';'
  ;
  catch [RecognitionException e] {skip.statement(e);}

declaration[DeclarationPlace place] returns [Declaration d]
  locals [List<Item> items = new ArrayList<>(1), List<Attribute> leading, int errorsBefore]
  : staticAssert                              {$d = $staticAssert.d;}
  | DECLARATION                               {$errorsBefore = errors.count();}
    s=specifiers[$place]                      {mark.declarators($place);}
    ( ';'                                     {$d = new Group($s.s, $items); StandardAttributes.withoutDeclarator(this, $s.s);}
    | x=declarator[$place]                    {scopes.declare($place, $s.s, $x.d); mark.definition($place, $x.d);}
      ( DEFINITION definition[$s.s, $x.d, $errorsBefore] {$d = $definition.d;}
      | HEADING                               {$d = new Heading($s.s, $x.d);}
      | END                                   {$d = new Group($s.s, $items);}
        item[$place, $x.d]                    {$items.add($item.i);}
        ( ','                                 {check.afterComma($place); $leading = new ArrayList<>(0);}
          attributes[$leading]*
          x=declarator[$place]                {$x.d.attributes().addAll(0, $leading); scopes.declare($place, $s.s, $x.d);}
          item[$place, $x.d]                  {$items.add($item.i);}
        )*
        ';'
      )
    )
  ;
  catch [RecognitionException e] {skip.statement(e);}

staticAssert returns [Declaration d] locals [StringLiteral message]
  : '_Static_assert' '(' assignment (',' string {$message = $string.e;})? ')' ';'
                                              {$d = new StaticAssert(first(), $assignment.e, $message);}
  ;

definition[Specifiers s, Declarator x, int errorsBefore] returns [Declaration d]
  locals [List<Group> oldStyle = new ArrayList<>(0)]
  @init {scopes.openFunction($x);}
  :                                           {mark.oldStyleParameter();}
    ( declaration[DeclarationPlace.OLD_STYLE]            {Nodes.addGroup($oldStyle, $declaration.d); mark.oldStyleParameter();}
    )*
    block                                     {$d = new Definition($s, $x, $oldStyle, $block.s, errors.count() > $errorsBefore);}
  ;
  finally {scopes.close();}

item[DeclarationPlace place, Declarator x] returns [Item i]
  locals [Expression width, StringLiteral label, Expression value]
  : ( 'asm' '(' asmString ')' attributes[$x.attributes()]*             {$label = $asmString.e;} )?
                                              {check.item($place, $label);}
    ( ':' assignment attributes[$x.attributes()]*                      {$width = $assignment.e;}
    | '=' initializer                         {$value = $initializer.e;}
    )?                                        {$i = new Item($x, $width, $label, $value);}
  ;
  catch [RecognitionException e] {_localctx.i = skip.item(e, $x);}

// Specifiers

specifiers[DeclarationPlace place] returns [Specifiers s] locals [List<Specifier> list = new ArrayList<>(4)]
  :                                           {mark.specifier($place, $list);}
    ( ( (TYPE_WORD | QUALIFIER | KERNEL)      {$list.add(word());}
      | (STORAGE | 'static')                  {check.addStorage($place, $list, word());}
      | TYPE_NAME                             {$list.add(new TypedefName(last(), name()));}
      | IMAGE_TYPE                            {$list.add(new ImageName(last(), name()));}
      | UNKNOWN_TYPE                          {$list.add(check.unknownType($place, $list));}
      | attributes[Nodes.attributeHome($list)]
      | longSpecifier                         {$list.add($longSpecifier.s); check.afterBody($place, $longSpecifier.s);}
      )                                       {mark.specifier($place, $list);}
    )*                                        {$s = check.specifiers($place, first(), $list);}
  ;

longSpecifier returns [Specifier s]
  : structSpecifier                           {$s = $structSpecifier.s;}
  | enumSpecifier                             {$s = $enumSpecifier.s;}
  | 'typeof' x=typeOrOperand                  {$s = new TypeOf(first(), false, $x.t, $x.e);}
  | 'typeof_unqual' x=typeOrOperand           {$s = new TypeOf(first(), true, $x.t, $x.e);}
  | '_Alignas' x=typeOrOperand                {$s = new AlignAs(first(), $x.t, $x.e);}
  | ATOMIC_OF '(' typeName ')'                {$s = new AtomicOf(first(), $typeName.t);}
  | UNSUPPORTED_TYPE                          {$s = check.unsupportedType();}
  ;

typeOrOperand returns [TypeName t, Expression e]
  : '('                                       {mark.type();}
    ( TYPE typeName                           {$t = $typeName.t;}
    | expression                              {$e = $expression.e;}
    ) ')'
  ;

structSpecifier returns [Specifier s]
  locals [boolean union, List<Attribute> list = new ArrayList<>(0), List<Declaration> members]
  : ('struct' | 'union' {$union = true;}) attributes[$list]* tag[$union ? "union" : "struct"]
    ( '{'                                     {$members = new ArrayList<>(); mark.member();}
      ( ( declaration[DeclarationPlace.MEMBER]           {Nodes.add($members, $declaration.d);}
        | ';'
        )                                     {mark.member();}
      )* '}'
    )?                                        {$s = new StructSpecifier($tag.at, $union, $tag.n, $members, $list);}
  ;

enumSpecifier returns [Specifier s]
  locals [List<Attribute> list = new ArrayList<>(0), TypeName fixed, List<EnumConstant> constants]
  : 'enum' attributes[$list]* tag["enum"]     {mark.enumBase();}
    ( TYPE ':' specifiers[DeclarationPlace.TYPE]         {$fixed = Nodes.typeName($specifiers.s); mark.end();} END )?
    ( enumBody[$constants = new ArrayList<>()] )?
                                              {$s = new EnumSpecifier($tag.at, $tag.n, $fixed, $constants, $list);}
  ;

tag[String keyword] returns [Location at, Name n]
  :                                           {mark.tag($keyword);}
    ( IDENTIFIER                              {$at = last(); $n = name(); scopes.declareTag($n, $keyword);}
    | NO_NAME                                 {$at = frame().outer().first;}
    )
  ;

enumBody[List<EnumConstant> list]
  : '{' enumerator[$list] (',' enumerator[$list])* TRAILING_COMMA? '}'
  ;
  catch [RecognitionException e] {skip.toCloser(e);}

enumerator[List<EnumConstant> list] locals [Name n, Expression value, List<Attribute> marks = new ArrayList<>(0)]
  :                                           {mark.name();}
    IDENTIFIER                                {$n = name();}
    attributes[$marks]* ('=' assignment {$value = $assignment.e;})?
                                              {$list.add(new EnumConstant(first(), $n, $value, $marks)); scopes.declare($n); mark.afterEnumerator();}
  ;

attributes[List<? super Attribute> into] locals [List<Attribute> standard]
  : '__attribute__' '(' '(' attributeList[$into] ')' ')'
  | DOUBLE_BRACKET '['                        {$standard = new ArrayList<>();}
    attributeList[$standard] ']' ']'          {StandardAttributes.place(this, first(), $standard); $into.addAll($standard);}
  | ATTRIBUTE_WORD                            {$into.add(new Attribute(last(), Nodes.attributeName(name()), List.of(), null));}
  ;

attributeList[List<? super Attribute> into]
  : {mark.word();} attribute[$into]? (',' {mark.word();} attribute[$into]?)*
  ;

attribute[List<? super Attribute> into]
  locals [String scope = "", String n, List<Expression> list = new ArrayList<>(0), TypeName t]
  : IDENTIFIER                                {$n = Nodes.attributeName(name());}
    (':' ':' {mark.word();} IDENTIFIER        {$scope = $n; $n = Nodes.attributeName(name());} )?
                                              {$n = StandardAttributes.name(frame(), $scope, $n);}
    ( '('                                     {mark.attributeArgument($n);}
      ( TYPE typeName                         {$t = $typeName.t;}
      | assignment                            {$list.add($assignment.e);}
        (',' assignment                       {$list.add($assignment.e);} )*
      )? ')'
    )?                                        {$into.add(new Attribute(first(), $n, $list, $t));}
  ;

// Declarators

declarator[DeclarationPlace place] returns [Declarator d] locals [DeclaratorParts parts = new DeclaratorParts()]
  : derivations[$place, $parts] attributes[$parts.attributes]*         {$d = $parts.build();}
  ;

derivations[DeclarationPlace place, DeclaratorParts parts] locals [List<Specifier> list]
  :                                           {mark.declarator($place);}
    ( ('*' | '^')                             {$list = new ArrayList<>(0);}
      (QUALIFIER {$list.add(word());} | attributes[$list])*
      derivations[$place, $parts]             {derive($parts, Nodes.indirection(first(), $list));}
    | ( IDENTIFIER                            {$parts.name(last(), name()); mark.afterName();}
        ( ATTRIBUTED attributes[$parts.attributes] {mark.afterName();} )*
      | NO_NAME                               {$parts.name(first(), null);}
      | '(' attributes[$parts.attributes]* derivations[$place, $parts] ')'
      )
      ( brackets                              {derive($parts, $brackets.b);}
      | parameters                            {derive($parts, $parameters.p);}
      )*
    )
  ;

brackets returns [Brackets b]
  locals [List<Specifier> list = new ArrayList<>(0), Expression length, boolean star]
  : '[' ((QUALIFIER | 'static') {$list.add(word());} | attributes[$list])*     {mark.loneStar();}
    ( LONE_STAR                               {$star = true;}
    | assignment                              {$length = $assignment.e;}
    )? ']'                                    {$b = check.brackets(first(), $list, $length, $star);}
  ;
  catch [RecognitionException e] {_localctx.b = new Brackets(first(), $list, skip.toCloser(e), false);}

parameters returns [Parameters p]
  locals [List<TypeName> list = new ArrayList<>(), boolean variadic, List<Identifier> names = List.of()]
  @init {scopes.open();}
  : '('                                       {mark.parameters();}
    ( DECLARATION parameter[$list]
      ( ',' {mark.parameter();} DECLARATION parameter[$list] )*
      ( TRAILING_COMMA '...'                  {$variadic = true;} )?
    | '...'                                   {$variadic = true;}
    | IDENTIFIER                              {$names = new ArrayList<>(); $names.add(identifier());}
      ( ',' IDENTIFIER                        {$names.add(identifier());} )*
    )? ')'
  ;
  catch [RecognitionException e] {$list.add(skip.parameters(e));}
  finally {scopes.close(); _localctx.p = new Parameters(first(), $list, $variadic, $names);}

parameter[List<TypeName> list]
  : s=specifiers[DeclarationPlace.PARAMETER] x=declarator[DeclarationPlace.PARAMETER]
                                              {$list.add(check.parameter($s.s, $x.d)); scopes.declare(DeclarationPlace.PARAMETER, $s.s, $x.d); mark.trailingComma(ELLIPSIS);}
  ;

typeName returns [TypeName t]
  : s=specifiers[DeclarationPlace.TYPE] x=declarator[DeclarationPlace.TYPE]                  {$t = new TypeName($s.s, $x.d);}
  ;

// Initializers

initializer returns [Expression e]
  : braces                                    {$e = $braces.e;}
  | assignment                                {$e = $assignment.e;}
  ;

braces returns [Braces e] locals [List<Expression> list = new ArrayList<>()]
  : '{'                                       {mark.label();}
    ( element[$list] (',' {mark.label();} element[$list])* TRAILING_COMMA? )? '}'
  ;
  catch [RecognitionException x] {$list.add(skip.toCloser(x));}
  finally {_localctx.e = new Braces(first(), $list, last());}

element[List<Expression> list] locals [List<Designator> path]
  : ( assignment                              {$list.add($assignment.e);}
    | braces                                  {$list.add($braces.e);}
    | (                                       {$path = new ArrayList<>(1);}
        designator[$path]+ '='
      | LABEL                                 {$path = check.oldFieldDesignator();} ':'
      ) initializer                           {$list.add(new Designated(first(), $path, $initializer.e));}
    )                                         {mark.trailingComma(R_BRACE);}
  ;

designator[List<Designator> path] locals [Expression end]
  : '.' {mark.name();} IDENTIFIER             {$path.add(new Designator(last(), name(), null, null));}
  | '[' index=assignment ('...' x=assignment {$end = $x.e;})? ']'
                                              {$path.add(new Designator(first(), null, $index.e, $end));}
  ;

// Statements

block returns [Compound s] locals [List<Statement> list = new ArrayList<>()]
  @init {scopes.open();}
  : '{'                                       {mark.blockItem();}
    ( blockItem                               {$list.add($blockItem.s); mark.blockItem();}
    )* END '}'                                {$s = new Compound(first(), $list, last());}
  ;
  finally {scopes.close();}

blockItem returns [Statement s]
  : STATEMENT statement                       {$s = $statement.s;}
  | declaration[DeclarationPlace.BLOCK]                  {$s = Nodes.declare(first(), $declaration.d);}
  | PRAGMA                                    {$s = pragmas.statement();}
  | localLabels                               {$s = $localLabels.s;}
  ;

statement returns [Statement s]
  :                                           {mark.statement();}
    ( expression ';'                          {$s = new Evaluate(first(), $expression.e);}
    | block                                   {$s = $block.s;}
    | ';'                                     {$s = new Empty(first());}
    | 'if' c=condition a=statement            {mark.otherwise();}
      ( NO_ELSE                               {$s = new If(first(), $c.e, $a.s, null);}
      | 'else' b=statement                    {$s = new If(first(), $c.e, $a.s, $b.s);}
      )
    | 'switch' c=condition a=statement        {$s = new Switch(first(), $c.e, $a.s);}
    | 'while' c=condition a=statement         {$s = new While(first(), $c.e, $a.s);}
    | 'do' a=statement 'while' c=condition ';' {$s = new DoWhile(first(), $a.s, $c.e);}
    | forStatement                            {$s = $forStatement.s;}
    | 'break' ';'                             {$s = new Break(first());}
    | 'continue' ';'                          {$s = new Continue(first());}
    | 'return'                                {$s = new Return(first(), null);}
      ( expression                            {$s = new Return(first(), $expression.e);} )? ';'
    | rareStatement                           {$s = $rareStatement.s;}
    )
  ;
  catch [RecognitionException e] {_localctx.s = skip.statement(e);}

rareStatement returns [Statement s] locals [Expression end, List<Attribute> list, LoopPragmas.Hint hint]
  : LABEL ':' labeled                         {$s = Nodes.labeled(first(), $labeled.s);}
  | 'case' value=assignment ('...' x=assignment {$end = $x.e;})? ':' labeled
                                              {$s = new Case(first(), $value.e, $end, $labeled.s);}
  | 'default' ':' labeled                     {$s = new Case(first(), null, null, $labeled.s);}
  | 'goto'                                    {mark.name();}
    ( IDENTIFIER                              {$s = new Goto(first(), identifier());}
    | '*' expression                          {$s = new ComputedGoto(first(), $expression.e);}
    ) ';'
  | ATTRIBUTED                                {$list = new ArrayList<>();}
    attributes[$list]+ {mark.end();} END statement                     {$s = Nodes.attributed(first(), $list, $statement.s);}
  | LOOP_PRAGMA                               {$hint = loopPragmas.rest();}
    statement                                 {$s = loopPragmas.apply($hint, $statement.s);}
  | asmStatement                              {$s = $asmStatement.s;}
  ;

labeled returns [Statement s]
  :                                           {mark.blockItem(); check.afterLabel();}
    ( blockItem                               {$s = $blockItem.s;}
    | END                                     {$s = new Empty(first());}
    )
  ;

localLabels returns [Statement s] locals [List<Name> list = new ArrayList<>()]
  : '__label__' {mark.name();} IDENTIFIER     {$list.add(name());}
    (',' {mark.name();} IDENTIFIER            {$list.add(name());} )*
    ';'                                       {$s = new LocalLabels(first(), $list);}
  ;
  catch [RecognitionException e] {_localctx.s = skip.statement(e);}

condition returns [Expression e]
  : '(' expression ')'                        {$e = $expression.e; check.afterCondition();}
  ;
  catch [RecognitionException x] {_localctx.e = skip.toCloser(x);}

forStatement returns [Statement s]
  @init {scopes.open();}
  : 'for' c=forClauses statement              {$s = new For(first(), $c.init, $c.test, $c.step, $statement.s);}
  ;
  finally {scopes.close();}

forClauses returns [Statement init, Expression test, Expression step] locals [Location at]
  : '('                                       {$at = next(); mark.forClause();}
    ( declaration[DeclarationPlace.FOR]                  {$init = Nodes.declare($at, $declaration.d);}
    | STATEMENT (expression {$init = new Evaluate($at, $expression.e);})? ';'
    )
    (expression {$test = $expression.e;})? ';'
    (expression {$step = $expression.e;})? ')'
  ;
  catch [RecognitionException e] {_localctx.step = skip.toCloser(e);}

asmStatement returns [Statement s] locals [AsmParts parts = new AsmParts()]
  : 'asm' ((QUALIFIER | STORAGE | 'goto') {check.addAsmQualifier($parts);})* '(' template=asmString
    ( ':' {$parts.basic = false;} asmOperands[$parts.outputs]?
      ( ':' asmOperands[$parts.inputs]?
        ( ':' (x=asmString {$parts.clobbers.add($x.e);} (',' x=asmString {$parts.clobbers.add($x.e);})*)?
          ( ':' {mark.name();} IDENTIFIER     {$parts.labels.add(identifier());}
            (',' {mark.name();} IDENTIFIER    {$parts.labels.add(identifier());} )*
          )?
        )?
      )?
    )?                                        {check.asmLabels($parts);}
    ')' ';'                                   {$s = $parts.build(first(), $template.e);}
  ;

asmOperands[List<AsmOperand> list]
  : asmOperand[$list] (',' asmOperand[$list])*
  ;

asmOperand[List<AsmOperand> list] locals [Name n]
  : ('[' {mark.name();} IDENTIFIER {$n = name();} ']')?
    asmString '(' expression ')'              {$list.add(new AsmOperand($n, $asmString.e, $expression.e));}
  ;

asmString returns [StringLiteral e]
  : string                                    {$e = check.asmString($string.e);}
  ;

// Expressions

expression returns [Expression e] locals [Infix pending]
  : assignment                                {$e = $assignment.e; mark.comma();}
    ( ','                                     {$pending = infix($pending, $e);}
      assignment                              {$e = $assignment.e; mark.comma();}
    )*                                        {$e = Infix.finish($pending, $e);}
  ;

// A flat list of operands and operators, to which Infix applies precedence.
assignment returns [Expression e] locals [Infix pending]
  :                                           {mark.leaf();}
    ( LEAF {$e = leaf();} | operand {$e = $operand.e;} )
    ( ( ( '*' | '/' | '%' | '+' | '-' | '<<' | '>>' | '<' | '>' | '<=' | '>=' | '==' | '!='
        | '&' | '^' | '|' | '&&' | '||'
        | '=' | '*=' | '/=' | '%=' | '+=' | '-=' | '<<=' | '>>=' | '&=' | '^=' | '|='
        )                                     {$pending = infix($pending, $e);}
      | '?'                                   {$pending = infix($pending, $e);}
        (expression {$pending.middle = $expression.e;})? ':'
      )                                       {mark.leaf();}
      ( LEAF {$e = leaf();} | operand {$e = $operand.e;} )
    )*                                        {$e = Infix.finish($pending, $e);}
  ;

operand returns [Expression e]
  : ( IDENTIFIER                              {$e = identifier();}
    | NUMBER                                  {$e = new NumberLiteral(last(), name());}
    | primary                                 {$e = $primary.e;}
    ) (suffix[$e] {$e = $suffix.e;})*
  | '('                                       {mark.cast();}
    ( TYPE typeName ')'
      ( x=operand                             {$e = new Cast(first(), $typeName.t, $x.e);}
      | compoundLiteral[first(), $typeName.t] {$e = $compoundLiteral.e;}
      )
    | ( expression                            {$e = new Parenthesized(first(), $expression.e);}
      | block                                 {$e = new StatementExpression(first(), $block.s);}
      ) ')' (suffix[$e] {$e = $suffix.e;})*
    )
  | ('&' | '*' | '+' | '-' | '~' | '!' | '++' | '--') x=operand        {$e = Nodes.prefix(first(), $x.e);}
  | rareOperand                               {$e = $rareOperand.e;}
  ;

rareOperand returns [Expression e]
  : 'sizeof' measure[Measurement.SIZEOF]      {$e = $measure.e;}
  | '_Alignof' measure[Measurement.ALIGNOF]   {$e = $measure.e;}
  | '_Countof' measure[Measurement.COUNTOF]   {$e = $measure.e;}
  | 'vec_step' measure[Measurement.VEC_STEP]  {$e = $measure.e;}
  | '__builtin_vectorelements' measure[Measurement.VECTOR_ELEMENTS]    {$e = $measure.e;}
  | '__real' operand                          {$e = new Unary(first(), Operator.REAL, $operand.e);}
  | '__imag' operand                          {$e = new Unary(first(), Operator.IMAGINARY, $operand.e);}
  | '__extension__' operand                   {$e = $operand.e;}
  | '&&' {mark.name();} IDENTIFIER            {$e = new LabelAddress(first(), name());}
  ;

measure[Measurement kind] returns [Expression e] locals [Location at]
  :                                           {$at = last(); mark.parenthesizedType();}
    ( operand                                 {$e = new Measure($at, $kind, null, $operand.e);}
    | TYPE '(' typeName ')'                   {$e = new Measure($at, $kind, $typeName.t, null);}
      ( x=compoundLiteral[first(), $typeName.t] {$e = new Measure($at, $kind, null, $x.e);} )?
    )
  ;

compoundLiteral[Location at, TypeName t] returns [Expression e]
  : braces {$e = new CompoundLiteral($at, $t, $braces.e);} (suffix[$e] {$e = $suffix.e;})*
  ;

suffix[Expression base] returns [Expression e] locals [List<Expression> list]
  @init {countSuffix();}
  : '['                                       {mark.index();}
    ( INDEX                                   {$e = new Subscript(first(), $base, leaf());}
    | expression                              {$e = new Subscript(first(), $base, $expression.e);}
    ) ']'
  | '('                                       {$list = new ArrayList<>(4);}
    ( assignment                              {$list.add($assignment.e);}
      (',' assignment                         {$list.add($assignment.e);} )*
    )? ')'                                    {$e = new Call(first(), $base, $list, last());}
  | '.' {mark.name();} IDENTIFIER             {$e = new Member(last(), first(), $base, name(), false);}
  | '->' {mark.name();} IDENTIFIER            {$e = new Member(last(), first(), $base, name(), true);}
  | '++'                                      {$e = new Step(first(), true, false, $base);}
  | '--'                                      {$e = new Step(first(), false, false, $base);}
  ;

primary returns [Expression e] locals [TypedBuiltin builtin, List<Designator> path]
  : CHARACTER                                 {$e = new CharacterLiteral(last(), name());}
  | string                                    {$e = $string.e;}
  | 'true'                                    {$e = new BoolLiteral(last(), true);}
  | 'false'                                   {$e = new BoolLiteral(last(), false);}
  | ( '__builtin_astype'                      {$builtin = TypedBuiltin.AS_TYPE;}
    | '__builtin_convertvector'               {$builtin = TypedBuiltin.CONVERT_VECTOR;}
    | '__builtin_va_arg'                      {$builtin = TypedBuiltin.VA_ARG;}
    ) '(' a=assignment ',' t=typeName ')'     {$e = new WithType(first(), $builtin, $a.e, $t.t);}
  | '__builtin_bit_cast' '(' t=typeName ',' a=assignment ')'
                                              {$e = new WithType(first(), TypedBuiltin.BIT_CAST, $a.e, $t.t);}
  | '__builtin_types_compatible_p' '(' t=typeName ',' u=typeName ')'
                                              {$e = new TypesCompatible(first(), $t.t, $u.t);}
  | '__builtin_choose_expr' '(' a=assignment ',' b=assignment ',' c=assignment ')'
                                              {$e = new Choose(first(), $a.e, $b.e, $c.e);}
  | '__builtin_offsetof' '(' t=typeName ','   {$path = new ArrayList<>(); mark.name();}
    IDENTIFIER                                {$path.add(new Designator(last(), name(), null, null));}
    designator[$path]* ')'                    {$e = new OffsetOf(first(), $t.t, $path);}
  | SOURCE_PLACE '(' ')'                      {$e = new SourcePlace(first(), first().spelling());}
  | genericSelection                          {$e = $genericSelection.e;}
  | blockLiteral                              {$e = $blockLiteral.e;}
  ;

string returns [StringLiteral e] locals [List<clavail.frontend.preprocess.lex.Token> list = new ArrayList<>(1)]
  : (STRING {$list.add(last());})+            {$e = new StringLiteral(first(), $list);}
  ;

genericSelection returns [Expression e]
  locals [Expression control, TypeName t, List<Association> list = new ArrayList<>()]
  : '_Generic' '('                            {mark.type();}
    (TYPE typeName {$t = $typeName.t;} | assignment {$control = $assignment.e;})
    (',' association[$list])+ ')'             {$e = new Generic(first(), $control, $t, $list);}
  ;

association[List<Association> list] locals [TypeName t]
  :                                           {mark.association();}
    ('default' | TYPE typeName {$t = $typeName.t;}) ':' assignment
                                              {$list.add(new Association(first(), $t, $assignment.e));}
  ;

blockLiteral returns [Expression e] locals [TypeName t, Parameters p]
  @init {scopes.open();}
  : '^'                                       {mark.type();}
    ( parameters attributes[new ArrayList<>()]*                        {$p = $parameters.p;}
    | TYPE typeName                           {$p = Nodes.parameters($typeName.t.declarator()); $t = Nodes.result($typeName.t);}
    )?                                        {scopes.declare($p);}
    block                                     {$e = new BlockLiteral(first(), $t, $p, $block.s);}
  ;
  finally {scopes.close();}
