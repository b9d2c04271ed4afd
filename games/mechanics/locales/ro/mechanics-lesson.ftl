## Making a lesson in the editor of Mechanics, and its worksheet

mechanics-lesson = Lecție
mechanics-sliders = Glisoare
mechanics-measurements = Măsurători
mechanics-remove = Elimină
mechanics-of = { $name }, { $owner }
mechanics-as-slider = Glisor pentru { $name }
mechanics-add-slider = Adaugă un glisor
mechanics-slider-hint = Pentru altă valoare, atinge corpul sau legătura ei și apasă pe numele valorii.
mechanics-slider-entry = { $label }: de la { $low } la { $high }
mechanics-slider-made = Acum are un glisor în fila Încearcă. Intervalul lui se schimbă la Lecție.
mechanics-slider-cut = Intervalul se oprește acolo unde scena nu ar mai putea porni.
mechanics-slider-taken = un alt glisor stabilește deja această valoare
mechanics-slider-stuck = scena nu ar putea porni cu nicio altă valoare
mechanics-add-measurement = Adaugă o măsurătoare
mechanics-measurement-entry = { $label }, { $name }
mechanics-other-what = Măsoară altceva
mechanics-choice = { $part ->
    [of] Pentru
    [when] Când
   *[law] Formulă
}: { $choice }
mechanics-what = { $what ->
    [time] Timp
    [period] Perioadă
    [speed] Viteză
    [acceleration] Accelerație
    [distance] Distanță
    [range] Distanță pe orizontală
    [height] Înălțime
    [energy] Energie cinetică
    [momentum] Impuls
    [normal] Reacțiune normală
    [friction] Forță de frecare
    [tension] Tensiune
   *[stretch] Alungire
}
mechanics-when = { $when ->
    [after] după un timp dat
    [lands] ajunge la podea
    [gone] a parcurs o distanță
    [passes] trece printr-un loc
    [highest] este cel mai sus
    [lowest] este cel mai jos
    [turns] se întoarce
    [stops] se oprește
    [swing] după o oscilație orizontală
   *[bob] după o oscilație verticală
}
mechanics-no-law = niciuna
mechanics-type-formula = Scrie o formulă
mechanics-law-hint = O formulă arată ca 2 * sqrt(3 / pi) și poate folosi: { $names }.
mechanics-would-read = Se va măsura { $measured }.{ $has_formula ->
    [yes] { " " }Formula dă { $predicted }.
   *[no] { "" }
}
mechanics-never-happens = Acel moment nu vine într-un minut. Alege altul sau pune corpul în mișcare.
mechanics-choose-question = Alege o întrebare
mechanics-ask-value = { $what }: cât va fi?
mechanics-ask-law = Cum depinde mărimea „{ $what }” de mărimea „{ $slider }”?
mechanics-only-measured = { $label }: s-a măsurat { $measured }.

worksheet = Fișă de lucru
worksheet-name = Nume
worksheet-date = Data
worksheet-scale = Scara: 1 cm pe hârtie înseamnă { $length }. Tipărește la 100%.
worksheet-strobe = Între două puncte trec { $interval }, iar primul este cel de la pornire.
worksheet-value = { $label }: { $name } = { $value }.
# The tag that a PDF has for this language.
worksheet-language = ro
