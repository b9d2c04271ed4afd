//! The languages that a heading can name, and that a side of a deck can be spoken in.

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Language {
    /// Its ISO 639-1 code.
    pub(crate) code: &'static str,
    /// What the heading of a column may call it, in lower case.
    names: &'static str,
}

impl Language {
    pub(crate) const ALL: &[Self] = &[
        Self::new("ar", "arabic arabă العربية"),
        Self::new("bg", "bulgarian bulgară български"),
        Self::new("zh", "chinese mandarin chineză 中文 汉语"),
        Self::new("hr", "croatian croată hrvatski"),
        Self::new("cs", "czech cehă čeština česky"),
        Self::new("da", "danish daneză dansk"),
        Self::new("nl", "dutch neerlandeză olandeză nederlands"),
        Self::new(
            "en",
            "english engleză engleza englisch anglais inglés ingles inglês inglese angielski engels angol английский",
        ),
        Self::new("fi", "finnish finlandeză suomi"),
        Self::new(
            "fr",
            "french franceză franceza français francais französisch francés francese francuski frans",
        ),
        Self::new(
            "de",
            "german germană germana deutsch allemand alemán tedesco niemiecki duits német немецкий",
        ),
        Self::new("el", "greek greacă ελληνικά"),
        Self::new("he", "hebrew ebraică עברית"),
        Self::new("hi", "hindi"),
        Self::new("hu", "hungarian maghiară maghiara magyar"),
        Self::new("id", "indonesian indoneziană"),
        Self::new("it", "italian italiană italiana italiano italienisch italien"),
        Self::new("ja", "japanese japoneză 日本語"),
        Self::new("ko", "korean coreeană 한국어"),
        Self::new("la", "latin latină latina latein"),
        Self::new("nb", "norwegian norvegiană norsk"),
        Self::new("pl", "polish poloneză polski polnisch"),
        Self::new("pt", "portuguese portugheză português portugues"),
        Self::new("ro", "romanian română romana româna rumänisch roumain rumano román"),
        Self::new("ru", "russian rusă rusa русский russisch"),
        Self::new("sr", "serbian sârbă srpski српски"),
        Self::new("sk", "slovak slovacă slovenčina"),
        Self::new("es", "spanish spaniolă spaniola español espanol spanisch espagnol spagnolo"),
        Self::new("sv", "swedish suedeză svenska"),
        Self::new("th", "thai thailandeză"),
        Self::new("tr", "turkish turcă türkçe"),
        Self::new("uk", "ukrainian ucraineană українська"),
        Self::new("vi", "vietnamese vietnameză"),
    ];

    const fn new(code: &'static str, names: &'static str) -> Self {
        Self { code, names }
    }

    /// The one that this word in lower case names.
    pub(crate) fn named(word: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|language| language.names.split(' ').any(|name| name == word))
    }
}
