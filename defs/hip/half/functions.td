// What all functions on the 16-bit formats share.
include "devhdr/defs/hip/half/formats.td"

// The functions are CUDA's. One that HIP lacks is a template, which gives way to a kernel's own.
class Function16<Shape s, string name, Type returns, dag takes, list<Lowering> ways>
    : Function<name, returns, takes, []> {
  // The formats for which HIP has it.
  list<Format> inHip = Formats;
  // What HIP's does, if not what CUDA's does.
  list<Lowering> asHip = [];
  Condition dialect = Always;

  bit isBorrowed = !size(!listremove([s.format], inHip));
  let header = !if(isBorrowed, s.format.additions, s.format.header);
  let templateParameters = !if(isBorrowed, Yielding, s.format.templateParameters);
  let when = dialect;
  let lowerings = !if(isBorrowed, ways, asHip#ways);
  let hasSpareLowerings = true;
  let textArguments = s.words;
  let keptWith = !if(!eq(!find(name, s.format.word), -1), s.format.overloadsNeed, []);
}

class Anywhere<code expression> : Returns<AllTargets, expression>;
class InHip<code expression> : AmdNumber<HipDialect, expression>;

// The value with these bits, in each lane.
class Constant16<Shape s, int pattern> {
  defvar value = "$FromBits("#pattern#")";
  string text = !if(s.index, "__$Word2$Word2("#value#")", value);
}

class EachLane<string function, int count> {
  defvar low = ["", "$a.x", "$a.x, $b.x", "$a.x, $b.x, $c.x"];
  defvar high = ["", "$a.y", "$a.y, $b.y", "$a.y, $b.y, $c.y"];
  string text = "{"#function#"("#low[count]#"), "#function#"("#high[count]#")}";
}

// A function on `count` values of one shape. `names` are for one value and for a pair. Without a lowering among
// `ways`, one value gets `otherwise` and a pair is done a lane at a time.
class Lanewise<Shape s, list<string> names, int count, list<Lowering> ways, code otherwise>
    : Function16<s, names[s.index], s.type, s.operands[count],
                 ways#[Where<s.isSingle, Anywhere<otherwise>>, Anywhere<EachLane<names[0], count>.text>]>;
